// A club's week, in true times or with handicaps.

import { useEffect, useRef } from "preact/hooks";
import { formatDay, formatDuration } from "#i18n/format.ts";
import type { ClubTable, ClubView, TableEntry } from "#messages";
import { boardPath } from "#state/boards.ts";
import { addDays } from "#state/days.ts";
import { asked } from "#state/remote.ts";
import { query, visit } from "#ui/address.ts";
import { RankMark } from "#ui/data-table.tsx";
import { classes } from "#ui/dom.ts";
import { Loaded } from "#ui/states.tsx";
import { formatHandicap, handicapRule } from "#widgets/clubs/words.ts";
import { PlayerLink } from "#widgets/player-link.tsx";
import { Plural, Trans, t } from "#words";
import {
  HeldNote,
  isOwn,
  Names,
  ShareButton,
  Shortened,
  TableChoice,
  tableKind,
} from "./parts.tsx";
import { chosenPeriod, PeriodPanel, scrollToWeek, WITH_THE_CLUB } from "./period.tsx";

export function WeekPanel({ view }: { view: ClubView }) {
  const [{ club }, day] = [view, chosenPeriod("week", view)];
  const lastDay = addDays(day ?? view.table.day, 6);
  const kind = tableKind(club, lastDay);
  const handicap = kind === "handicap";
  const past = day ? asked("club.table", { club: club.id, day, handicap }, WITH_THE_CLUB) : null;
  const shown = past ? past.value : handicap ? view.handicap_table : view.table;
  useSharedWeek(shown !== undefined);
  const share = shown && (
    <ShareButton
      name={t`Share the week`}
      lines={shown.share_text}
      path={`/club/${club.id}?table=${kind}&week=${shown.day}`}
    />
  );
  const table = (one: ClubTable) => <Table table={one} today={view.today.day} />;
  return (
    <PeriodPanel period="week" view={view} share={share}>
      <TableChoice club={club} lastDay={lastDay} />
      {past ? <Loaded of={past}>{table}</Loaded> : shown && table(shown)}
      <small>
        {handicap && handicapRule()}{" "}
        {t`A win scores 50, plus up to 50 for speed beside the club’s fastest that day. The best five days count, and equal totals go to the lesser time.`}
      </small>
      <a class="more-link" href={boardPath({ variant: club.variant, club: club.id })}>
        {t`More leaderboards for this club`}
      </a>
    </PeriodPanel>
  );
}

/** A link to a week opens at its table, once that is there. */
function useSharedWeek(isShown: boolean) {
  const isWanted = useRef(Boolean(query("week") && !query("day") && !visit.peek().scrollY));
  useEffect(() => {
    if (!isShown || !isWanted.current) return;
    isWanted.current = false;
    scrollToWeek();
  }, [isShown]);
}

function Table({ table, today }: { table: ClubTable; today: string }) {
  const champions = table.entries.filter(
    ({ rank, points }) => table.closed && rank === 1 && points,
  );
  const days = Array.from({ length: 7 }, (_, index) => addDays(table.day, index));
  const names = <Names players={champions} />;
  return (
    <>
      {table.held && <HeldNote />}
      {champions.length > 0 && !table.held && (
        <p class="notice">
          <Plural
            value={champions.length}
            one={<Trans>{names} won the week.</Trans>}
            other={<Trans>{names} won the week.</Trans>}
          />
        </p>
      )}
      <Shortened rows={table.entries}>
        {(rows) => (
          <table class="data-table club-table" aria-label={t`The week’s table`}>
            <thead>
              <tr>
                <th scope="col">
                  <span class="visually-hidden">{t`Rank`}</span>
                </th>
                <th scope="col">{t`Player`}</th>
                {days.map((day) => (
                  <th scope="col" class="day" aria-current={day === today ? "date" : undefined}>
                    <span aria-hidden="true">{formatDay(day, { weekday: "narrow" })}</span>
                    <span class="visually-hidden">{formatDay(day, { weekday: "long" })}</span>
                  </th>
                ))}
                <th scope="col" class="numeric">{t`Total`}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((entry) => (
                <Row key={entry.player} entry={entry} showsHandicap={table.handicap} />
              ))}
            </tbody>
          </table>
        )}
      </Shortened>
    </>
  );
}

function Row({ entry, showsHandicap }: { entry: TableEntry; showsHandicap: boolean }) {
  const { rank, points, days, dropped } = entry;
  const time = formatDuration(entry.elapsed_ms, { tenths: true });
  return (
    <tr class={classes(isOwn(entry) && "mine")}>
      <td class="numeric">{points > 0 && <RankMark rank={rank} />}</td>
      <th scope="row">
        <PlayerLink player={entry} />
        {showsHandicap && (
          <small class="club-handicap" dir="ltr" title={t`Handicap`}>
            {formatHandicap(entry.handicap)}
          </small>
        )}
      </th>
      {days.map((score, index) =>
        dropped.includes(index) ? (
          <td class="day">
            <s title={t`Dropped`}>{score}</s>
            <span class="visually-hidden"> {t`Dropped`}</span>
          </td>
        ) : (
          <td class={classes("day", score === 100 && "fastest")}>{score}</td>
        ),
      )}
      <td class="numeric" title={points ? t`In ${time}` : undefined}>
        <b>{points}</b>
      </td>
    </tr>
  );
}
