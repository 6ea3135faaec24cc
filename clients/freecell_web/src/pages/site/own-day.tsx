// The head of a returning player's home page: today's deal or result, the streak and the last days.

import type { ComponentChildren } from "preact";
import { formatDay, formatDuration, formatNumber, ordinal } from "#i18n/format.ts";
import type { CalendarDay, Daily, Outcome } from "#messages";
import { calendar, markOf } from "#state/boards.ts";
import { daily as dailyOf } from "#state/daily.ts";
import { addDays, dailyPath, firstDay } from "#state/days.ts";
import { outcome as outcomeOf, withLivePlace } from "#state/outcome.ts";
import { variantName, withVariant } from "#state/variants.ts";
import { Button } from "#ui/button.tsx";
import { Icon } from "#ui/icon.tsx";
import { shareLine } from "#widgets/boards/outcome.tsx";
import { shareText } from "#widgets/share.ts";
import { Plural, plural, Trans, t } from "#words";
import { HeroWords } from "./hero-words.tsx";

const DAYS_SHOWN = 7;

interface Props {
  variant: string;
  streak: number;
  /** Shown until all is known. */
  meanwhile: ComponentChildren;
}

export function OwnDay({ variant, streak, meanwhile }: Props) {
  const daily = dailyOf(variant).value;
  if (!daily) return meanwhile;
  const result = daily.attempt === "over" && daily.game ? outcomeOf(daily.game) : null;
  const months = [addDays(daily.day, 1 - DAYS_SHOWN), daily.day].map((day) =>
    firstDay("month", day),
  );
  const calendars = [...new Set(months)].map((month) => calendar(variant, month).value?.days);
  if (calendars.includes(undefined) || (result && result.value === undefined && !result.error))
    return meanwhile;

  const game = { id: daily.game ?? "", variant, day: daily.day, deal: null };
  const outcome = result?.value && withLivePlace(game, result.value);
  const own = outcome?.own;
  const share = () => own && shareText(shareLine(game, outcome, own));
  const days = calendars.flatMap((days) => days ?? []).slice(-DAYS_SHOWN);
  const hasMissed = days.some((one) => one.day < daily.day && one.dealt && !markOf(one));
  const [heading, text, label] = words(daily, outcome, streak);
  return (
    <>
      <HeroWords daily={daily} heading={heading} text={text} label={label}>
        {own && <Button label={t`Share`} onClick={share} icon="share" size="large" iconOnly />}
      </HeroWords>
      <div class="home-streak">
        <p>
          {streak ? (
            <Plural
              value={streak}
              one={
                <Trans>
                  <b>#</b>-day streak
                </Trans>
              }
              other={
                <Trans>
                  <b>#</b>-day streak
                </Trans>
              }
            />
          ) : (
            t`Your last seven days`
          )}
        </p>
        <ol>
          {days.map((entry) => (
            <Day key={entry.day} entry={entry} today={daily} />
          ))}
        </ol>
        {hasMissed && <small>{t`Missed one? You can still play it, unranked.`}</small>}
      </div>
    </>
  );
}

/** A heading, a line and the button's label. */
function words({ attempt, variant }: Daily, outcome: Outcome | null | undefined, streak: number) {
  const game = variantName(variant);
  if (attempt === "open") {
    const days = streak + 1;
    const aim = streak
      ? plural(days, {
          one: "Win it to make your streak # day.",
          other: "Win it to make your streak # days.",
        })
      : t`A win starts a streak.`;
    return [t`Today’s ${game} is ready`, aim, t`Play today’s deal`];
  }
  if (attempt === "playing") {
    return [t`You are on today’s ${game}`, t`Your clock is running.`, t`Continue your attempt`];
  }
  const label = t`See today’s result`;
  if (outcome?.standing === "held") {
    return [t`Your result is held`, t`It counts once a moderator has cleared it.`, label];
  }
  if (!outcome?.own) return [t`No ranked win today`, t`You can still play it for practice.`, label];
  const [place, total] = [ordinal(outcome.own.rank), formatNumber(outcome.total)];
  const [time, moves] = [formatDuration(outcome.own.elapsed_ms ?? 0), outcome.own.moves ?? 0];
  return [
    outcome.total > 1 ? t`You are ${place} of ${total} today` : t`You have won today’s deal`,
    plural(moves, {
      one: `${game} in ${time}, with # move.`,
      other: `${game} in ${time}, with # moves.`,
    }),
    label,
  ];
}

function Day({ entry, today }: { entry: CalendarDay; today: Daily }) {
  const mark = markOf(entry);
  const day = formatDay(entry.day, { dateStyle: "full" });
  const labels = {
    true: t`${day}, you won`,
    late: t`${day}, you won late`,
    false: t`${day}, you did not win`,
  };
  const isToday = entry.day === today.day;
  const past = entry.dealt ? dailyPath(today.variant, entry.day) : undefined;
  const href = isToday ? withVariant("/daily", today.variant) : past;
  return (
    <li>
      <a
        href={href}
        data-won={mark}
        aria-current={isToday ? "date" : undefined}
        aria-label={href && (mark ? labels[mark] : day)}
      >
        <span>
          {mark ? <Icon name={mark === "false" ? "close" : "check"} /> : Number(entry.day.slice(8))}
        </span>
        {formatDay(entry.day, { weekday: "short" })}
      </a>
    </li>
  );
}
