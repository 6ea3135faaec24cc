// A case in a moderator's words.

import {
  formatDay,
  formatDuration,
  formatList,
  formatNumber,
  formatPercent,
} from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { CaseResult } from "#messages";
import { variantName } from "#state/variants.ts";
import { classes } from "#ui/dom.ts";
import { plural, Trans, t } from "#words";

export const casePath = (game: string) => `/moderation/${game}`;

export function StandingBadge({ standing }: CaseResult) {
  const looks: Record<string, string> = { counted: "good", held: "gold", removed: "bad" };
  const words: Record<string, string> = { counted: t`counted`, held: t`held`, removed: t`removed` };
  return <span class={classes("badge", looks[standing])}>{words[standing] ?? standing}</span>;
}

export function gameWords({ variant, origin, day }: CaseResult) {
  const game = variantName(variant);
  if (origin === "rush") return t`${game}, puzzle rush`;
  if (day)
    return t`${game}, daily of ${{ day: formatDay(day, { day: "numeric", month: "short" }) }}`;
  const kinds: Record<string, string> = {
    deal: t`${game}, numbered deal`,
    position: t`${game}, pasted position`,
    race: t`${game}, race`,
    duel: t`${game}, duel`,
    gauntlet: t`${game}, gauntlet`,
  };
  return kinds[origin] ?? game;
}

export function scoreWords({ status, elapsed_ms, moves }: CaseResult) {
  const time = formatDuration(elapsed_ms, { tenths: true });
  if (status === "finished")
    return plural(moves, { one: `${time}, # move`, other: `${time}, # moves` });
  if (status === "won")
    return plural(moves, { one: `won in ${time}, # move`, other: `won in ${time}, # moves` });
  return plural(moves, {
    one: `not won after ${time}, # move`,
    other: `not won after ${time}, # moves`,
  });
}

/** "the name (2), copying (1)". */
export function reportWords(reports: Record<string, number>) {
  const reasons: Record<string, string> = {
    solver: t`using a solver`,
    copied: t`copying`,
    second_account: t`a second account`,
    name: t`the name`,
    other: t`something else`,
  };
  const counted = Object.entries(reports)
    .sort(([, one], [, other]) => other - one)
    .map(([reason, count]) => `${reasons[reason] ?? reason} (${formatNumber(count)})`);
  return formatList(counted, "unit");
}

export function evidenceWords({ evidence, moves, reason_text }: CaseResult) {
  const { rule, par, like, times } = evidence;
  if (rule === "pace")
    return t`A move every ${{ ms: formatNumber(Number(evidence.ms_per_move)) }} ms, on average.`;
  if (rule === "par" && !par) return t`Near par, with little time to plan.`;
  if (rule === "par") {
    return plural(moves, {
      one: `# move against a par of ${par}, with little time to plan.`,
      other: `# moves against a par of ${par}, with little time to plan.`,
    });
  }
  if (rule !== "likeness") return reason_text && say(reason_text);
  const share = formatPercent(Number(evidence.share) * 100);
  return (
    <>
      {String(like).startsWith("solver") ? (
        t`Repeats ${share} of a line of the solver’s.`
      ) : (
        <Trans>
          Repeats {share} of <a href={casePath(String(like))}>an earlier finisher’s line</a>.
        </Trans>
      )}{" "}
      {times &&
        plural(Number(times), {
          one: "That makes # such win in a row.",
          other: "That makes # such wins in a row.",
        })}
    </>
  );
}
