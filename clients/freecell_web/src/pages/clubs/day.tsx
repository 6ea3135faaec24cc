// A club's day: who has played and how, who is playing now, and who has yet to.

import type { ComponentChildren } from "preact";
import { formatDuration, formatNumber } from "#i18n/format.ts";
import type { ClubDay, ClubView, DayEntry } from "#messages";
import { asked } from "#state/remote.ts";
import { type Column, DataTable, RankMark } from "#ui/data-table.tsx";
import { Loaded } from "#ui/states.tsx";
import { WatchLink } from "#widgets/friends/actions.tsx";
import { PeopleList, PersonRow } from "#widgets/friends/rows.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { t } from "#words";
import { isOwn, roleIn, ShareButton, Shortened } from "./parts.tsx";
import { chosenPeriod, PeriodPanel, WITH_THE_CLUB } from "./period.tsx";

export function DayPanel({ view }: { view: ClubView }) {
  const [club, day] = [view.club.id, chosenPeriod("day", view)];
  const past = day ? asked("club.day", { club, day }, WITH_THE_CLUB) : null;
  const shown = past ? past.value : view.today;
  const share = shown && (
    <ShareButton
      name={t`Share the day`}
      lines={shown.share_text}
      path={`/club/${club}?day=${shown.day}`}
    />
  );
  return (
    <PeriodPanel period="day" view={view} share={share}>
      {past ? <Loaded of={past}>{(one) => <PastDay day={one} />}</Loaded> : <Today view={view} />}
    </PeriodPanel>
  );
}

const PastDay = ({ day }: { day: ClubDay }) => (
  <>
    <Results day={day} empty={t`Nobody played.`} />
    <Group title={t`Did not play`} rows={day.entries.filter(({ points }) => points === null)} />
  </>
);

function Today({ view: { club, today, playing, begun } }: { view: ClubView }) {
  const unfinished = today.entries.filter(({ points }) => points === null);
  const away = unfinished.filter(({ player }) => !playing[player]);
  return (
    <>
      <Results day={today} empty={t`Nobody has finished yet.`} />
      <Group title={t`Playing now`} rows={unfinished.filter(({ player }) => playing[player])}>
        {(rows) => (
          <PeopleList>
            {rows.map((one) => (
              <PersonRow key={one.player} player={one}>
                {!isOwn(one) && <WatchLink player={one} href={`/game/${playing[one.player]}`} />}
              </PersonRow>
            ))}
          </PeopleList>
        )}
      </Group>
      <Group
        title={t`In the middle of it`}
        rows={away.filter(({ player }) => begun.includes(player))}
      />
      <Group
        // Only members are told who has begun.
        title={roleIn(club) ? t`Yet to play` : t`No result yet`}
        rows={away.filter(({ player }) => !begun.includes(player))}
      />
    </>
  );
}

function Results({ day, empty }: { day: ClubDay; empty: string }) {
  const played = day.entries.filter(({ points }) => points !== null);
  if (!played.length) return <p class="muted">{empty}</p>;
  const columns: Column<DayEntry>[] = [
    { label: t`Rank`, numeric: true, cell: ({ rank }) => rank && <RankMark rank={rank} /> },
    { label: t`Player`, cell: (entry) => <PlayerLink player={entry} /> },
    { label: t`Time`, numeric: true, cell: (entry) => <Time {...entry} /> },
    { label: t`Moves`, numeric: true, cell: ({ moves }) => moves },
    { label: t`Points`, numeric: true, cell: ({ points }) => <b>{points}</b> },
  ];
  return (
    <>
      <Shortened rows={played}>
        {(rows) => (
          <div class="club-day">
            <DataTable
              label={t`The day’s results`}
              columns={columns}
              rows={rows}
              keyOf={(row) => row.player}
              isMine={isOwn}
            />
          </div>
        )}
      </Shortened>
      {played.some(({ game }) => !game) && (
        <small>{t`No score: not won, won with a hint, or held until a moderator has seen it.`}</small>
      )}
    </>
  );
}

/** A result that is held may yet count, so the page does not call it lost. */
const Time = ({ game, elapsed_ms }: DayEntry) =>
  game ? (
    <a href={`/game/${game}`}>{formatDuration(elapsed_ms ?? 0, { tenths: true })}</a>
  ) : (
    <span class="muted">{t`No score`}</span>
  );

const names = (rows: DayEntry[]) => (
  <ul class="club-names">
    {rows.map((entry) => (
      <li key={entry.player}>
        <PlayerLink player={entry} />
      </li>
    ))}
  </ul>
);

interface GroupProps {
  title: string;
  rows: DayEntry[];
  children?: (rows: DayEntry[]) => ComponentChildren;
}

const Group = ({ title, rows, children = names }: GroupProps) =>
  rows.length ? (
    <div class="club-group">
      <h3 class="eyebrow">
        {title} · {formatNumber(rows.length)}
      </h3>
      <Shortened rows={rows}>{children}</Shortened>
    </div>
  ) : null;
