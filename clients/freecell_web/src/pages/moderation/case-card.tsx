import type { ComponentChildren } from "preact";
import { connection } from "#connection/connection.ts";
import { formatDate } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { Case } from "#messages";
import { asked } from "#state/remote.ts";
import { LinkButton } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Name } from "#ui/name.tsx";
import { Loaded } from "#ui/states.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { t } from "#words";
import { PlayerButtons, ResultButtons, RULINGS } from "./rulings.tsx";
import {
  casePath,
  evidenceWords,
  gameWords,
  reportWords,
  StandingBadge,
  scoreWords,
} from "./words.tsx";
import "#ui/facts.css";
import "./moderation.css";

/** A result or a player, with the evidence and the rulings. */
export function CaseCard({ found }: { found: Case }) {
  const { result } = found;
  const showsReason = result?.standing === "removed" || !result?.evidence.rule;
  const facts: [string, ComponentChildren][] = [
    [t`Game`, result && `${gameWords(result)}: ${scoreWords(result)}`],
    [t`Evidence`, result?.evidence.rule && evidenceWords(result)],
    [t`Reason`, showsReason && result?.reason_text && say(result.reason_text)],
    [t`Reports`, reportWords(found.reports)],
    [
      t({ message: "Ban", context: "its reason" }),
      found.ban_reason && <Name>{found.ban_reason}</Name>,
    ],
    [t`Joined`, formatDate(found.created_ms)],
    [
      t`Replay`,
      result && !result.replay && t`Its cards are hidden from you for now, as from any player.`,
    ],
  ];
  return (
    <article class="stack case-card">
      <div class="row">
        <h2>
          <PlayerLink player={found} />
        </h2>
        {result && <StandingBadge {...result} />}
        {found.banned && <span class="badge bad">{t`banned`}</span>}
        {found.moderator && <span class="badge">{t`moderator`}</span>}
      </div>
      <dl class="facts">
        {facts.map(([name, value]) => value && [<dt>{name}</dt>, <dd>{value}</dd>])}
      </dl>
      <div class="row">
        {result?.replay && (
          <LinkButton label={t`Replay`} href={casePath(result.game)} icon="play" />
        )}
        <ResultButtons found={found} />
        <PlayerButtons found={found} />
      </div>
    </article>
  );
}

export const resultCase = (game: string) =>
  asked("moderation.result", { game }, { changedBy: RULINGS });

/** A game's case if there is one, and otherwise a player's, by name or id. */
export async function openCase(game: string | null | undefined, who: string) {
  const { player } = await (game
    ? connection.request("moderation.result", { game }, { retry: true })
    : connection.request("moderation.player", { player: who }, { retry: true }));
  const shown = game
    ? resultCase(game)
    : asked("moderation.player", { player }, { changedBy: RULINGS });
  openDialog(() => (
    <Dialog title={game ? t`Result` : t`Player`} wide>
      <Loaded of={shown}>{(found) => <CaseCard found={found} />}</Loaded>
    </Dialog>
  ));
}
