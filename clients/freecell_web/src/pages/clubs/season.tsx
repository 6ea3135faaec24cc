// A club's season: its table, how the lead went, its honours, and the seasons before.

import type { ComponentChildren } from "preact";
import { formatDay, formatDuration, formatNumber } from "#i18n/format.ts";
import type { ClubInfo, ClubPlayer, ClubSeason, ClubView, Honours, SeasonEntry } from "#messages";
import { addDays, isDay } from "#state/days.ts";
import { asked } from "#state/remote.ts";
import { query, setQuery } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { type Column, DataTable, RankMark } from "#ui/data-table.tsx";
import { Icon } from "#ui/icon.tsx";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { formatHandicap, handicapRule, seasonName } from "#widgets/clubs/words.ts";
import { PlayerLink } from "#widgets/player-link.tsx";
import { Plural, plural, Trans, t } from "#words";
import { LeadPlot } from "./lead-plot.tsx";
import {
  HeldNote,
  isOwn,
  Names,
  ShareButton,
  Shortened,
  TableChoice,
  tableKind,
} from "./parts.tsx";
import { Champions } from "./past-weeks.tsx";
import { WITH_THE_CLUB } from "./period.tsx";

export function Seasons({ view }: { view: ClubView }) {
  const { club } = view;
  const chosen = query("season");
  const day = chosen && isDay(chosen) && chosen < view.today.day ? chosen : undefined;
  // No season is longer than fourteen weeks. The reply says whether this one had handicaps.
  const handicap = tableKind(club, addDays(day ?? view.today.day, 14 * 7)) === "handicap";
  const season = asked("club.season", { club: club.id, day, handicap }, WITH_THE_CLUB);
  const shown = season.value;
  const isOver = !!shown && shown.last_day < view.today.day;
  return (
    <div class="split club-league club-season">
      <div class="stack">
        <Loaded of={season}>
          {(one) => <Standings club={club} season={one} isOver={isOver} />}
        </Loaded>
      </div>
      <div class="stack">
        {shown?.honours && <SeasonHonours {...shown.honours} />}
        {shown && <LeadPlot season={shown} />}
        <PastSeasons club={club.id} isAtPast={isOver} />
      </div>
    </div>
  );
}

function Standings({
  club,
  season,
  isOver,
}: {
  club: ClubInfo;
  season: ClubSeason;
  isOver: boolean;
}) {
  const { entries, closed, held } = season;
  const kind = tableKind(club, season.last_day);
  const champions = entries.filter(({ rank, points }) => closed && rank === 1 && points);
  const names = <Names players={champions} />;
  const columns: Column<SeasonEntry>[] = [
    {
      label: t`Rank`,
      numeric: true,
      cell: ({ rank, points }) => points > 0 && <RankMark rank={rank} />,
    },
    { label: t`Player`, cell: (entry) => <PlayerLink player={entry} /> },
    { label: t`Points`, numeric: true, cell: ({ points }) => <b>{formatNumber(points)}</b> },
  ];
  const lastDay = formatDay(season.last_day, { day: "numeric", month: "long" });
  return (
    <section class="panel stack club-period">
      <div class="row spread">
        <h2>{seasonName(season.day)}</h2>
        <ShareButton
          name={t`Share the season`}
          lines={season.share_text}
          path={`/club/${club.id}?table=${kind}&season=${season.day}`}
        />
      </div>
      <TableChoice club={club} lastDay={season.last_day} />
      {held && <HeldNote />}
      {champions.length > 0 && !held && (
        <p class="notice club-champion">
          <Icon name="trophy" />{" "}
          <Plural
            value={champions.length}
            one={<Trans>{names} won the season.</Trans>}
            other={<Trans>{names} won the season.</Trans>}
          />
        </p>
      )}
      <Shortened rows={entries}>
        {(rows) => (
          <DataTable
            label={t`The season’s table`}
            columns={columns}
            rows={rows}
            keyOf={(row) => row.player}
            isMine={isOwn}
          />
        )}
      </Shortened>
      <small>
        {isOver
          ? t`Each member’s best ten weeks count.`
          : t`Each member’s best ten weeks count. The season ends on ${lastDay}.`}{" "}
        {kind === "handicap" && handicapRule()}
      </small>
    </section>
  );
}

function SeasonHonours({ fastest, streak, improved }: Honours) {
  if (!fastest) return null;
  return (
    <Section title={t`Honours`} panel>
      <dl class="club-honours">
        <Honour title={t`Fastest win`} player={fastest}>
          <a href={`/game/${fastest.game}`}>
            {formatDuration(fastest.elapsed_ms, { tenths: true })}
          </a>
        </Honour>
        {streak && (
          <Honour title={t`Longest streak`} player={streak}>
            {plural(streak.days, { one: "# day", other: "# days" })}
          </Honour>
        )}
        {improved && (
          <Honour title={t`Most improved`} player={improved}>
            {t`From ${{ before: formatHandicap(improved.before) }} to ${{ after: formatHandicap(improved.after) }}`}
          </Honour>
        )}
      </dl>
    </Section>
  );
}

const Honour = (props: { title: string; player: ClubPlayer; children: ComponentChildren }) => (
  <div>
    <dt class="eyebrow">{props.title}</dt>
    <dd>
      <PlayerLink player={props.player} />
    </dd>
    <dd class="muted">{props.children}</dd>
  </div>
);

function PastSeasons({ club, isAtPast }: { club: string; isAtPast: boolean }) {
  const seasons = asked("club.seasons", { club }, WITH_THE_CLUB).value?.seasons ?? [];
  if (!seasons.length && !isAtPast) return null;
  const show = (season: string | null) => {
    setQuery({ season, tab: season ? null : "season" });
    document.querySelector(".club-season")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <Section title={t`Past seasons`} panel>
      <ul class="list">
        {seasons.map((season) => (
          <li key={season.day}>
            {season.closed && <Champions {...season} />}
            <Button label={seasonName(season.day)} onClick={() => show(season.day)} size="small" />
          </li>
        ))}
      </ul>
      {isAtPast && (
        <Button label={t`This season`} onClick={() => show(null)} kind="quiet" size="small" />
      )}
    </Section>
  );
}
