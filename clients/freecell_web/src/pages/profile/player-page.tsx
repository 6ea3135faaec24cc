import { useLayoutEffect } from "preact/hooks";
import { formatNumber } from "#i18n/format.ts";
import type { Profile, Statistics } from "#messages";
import { VARIANTS } from "#rules/variants.ts";
import { isMe, me } from "#state/me.ts";
import { journey, profile, type Subject } from "#state/profile.ts";
import { tournaments } from "#state/tournaments/lists.ts";
import { variantName } from "#state/variants.ts";
import { keep, kept, query, replaceAddress, setQuery } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { Name } from "#ui/name.tsx";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { Titles } from "#widgets/clubs/titles.tsx";
import { RelationButtons } from "#widgets/friends/relation.tsx";
import { PlayerEmblem, playerPath } from "#widgets/player-link.tsx";
import { RatingPlot } from "#widgets/plots/rating-plot.tsx";
import { PuzzleRecords } from "#widgets/puzzles/record.tsx";
import { RivalLadder } from "#widgets/races/rival-ladder.tsx";
import { TournamentList } from "#widgets/tournaments/lists.tsx";
import { plural, t } from "#words";
import { EmblemButton } from "./emblem-dialog.tsx";
import { Figures } from "./figures.tsx";
import { PastGames, WonDeals } from "./lists.tsx";
import { EarnedMedals } from "./medal.tsx";
import { BestsByGrade, Trends } from "./trends.tsx";
import "./profile.css";

export default function PlayerPage({ name: inAddress }: { name: string }) {
  // Back can lead to one's own profile under a name that has since been changed.
  const name = (isMe(kept("player")) && me.value?.name) || inAddress;
  useLayoutEffect(() => {
    if (name !== inAddress) replaceAddress(playerPath(name) + location.search);
  }, [name]);
  return (
    <Loaded page of={profile(name)}>
      {(player) => <Player player={player} />}
    </Loaded>
  );
}

function Player({ player }: { player: Profile }) {
  const { name } = player;
  const isOwn = isMe(player.player);
  useLayoutEffect(() => keep({ player: player.player }), [player.player]);
  const played = tournaments({ player: player.player }).value?.filter((one) => one.placing);
  return (
    <Page title={name}>
      <div class="row spread">
        <div class="row profile-name">
          <h1>
            <PlayerEmblem name={name} />
            <Name>{name}</Name>
          </h1>
          {player.bot && <span class="badge">{t`bot`}</span>}
          {player.banned && <span class="badge bad">{t`banned`}</span>}
        </div>
        {isOwn ? (
          <div class="row">
            <EmblemButton name={name} />
            <LinkButton label={t`Your account`} href="/account" icon="user" />
          </div>
        ) : (
          <RelationButtons player={player.player} />
        )}
      </div>
      <Games player={player} isOwn={isOwn} />
      <div class="columns profile-columns">
        <PuzzleRecords name={name} isOwn={isOwn} />
        <Titles player={player.player} />
        <EarnedMedals name={name} isOwn={isOwn} />
        {!!played?.length && (
          <Section title={t`Tournaments`} panel>
            <TournamentList tournaments={played} />
          </Section>
        )}
      </div>
    </Page>
  );
}

function Games({ player, isOwn }: { player: Profile; isOwn: boolean }) {
  const { name, statistics, fewer_cells } = player;
  if (statistics.length + fewer_cells.length === 0) {
    if (player.banned)
      return <EmptyState icon="lock" title={t`This player’s results are not shown`} />;
    return (
      <EmptyState icon="cards" title={t`No games yet`}>
        {isOwn && <LinkButton label={t`Play today’s deal`} href="/daily" kind="primary" />}
      </EmptyState>
    );
  }
  const panel = (variant: string, cells: number | null, played?: Statistics) => (
    <GamePanel
      player={player.player}
      subject={{ name, variant, cells }}
      statistics={played}
      isOwn={isOwn}
    />
  );
  const usual = Object.keys(VARIANTS).map((key) => ({
    value: key,
    label: variantName(key),
    content: panel(
      key,
      null,
      statistics.find((one) => one.variant === key),
    ),
  }));
  const fewer = fewer_cells.map((played) => {
    const count = played.cells ?? 0;
    return {
      value: `${played.variant}-${count}`,
      label: count ? plural(count, { one: "# cell", other: "# cells" }) : t`No cells`,
      content: panel(played.variant, count, played),
    };
  });
  const chosen = query("variant") ?? statistics[0]?.variant ?? fewer[0].value;
  return (
    <Tabs
      label={t`Games`}
      tabs={[...usual, ...fewer]}
      value={chosen}
      onChange={(variant) => setQuery({ variant })}
    />
  );
}

function GamePanel(props: {
  player: string;
  subject: Subject;
  statistics?: Statistics;
  isOwn: boolean;
}) {
  const { player, subject, statistics, isOwn } = props;
  const games = (
    <Section title={t`Recent games`} panel>
      <PastGames subject={subject} isOwn={isOwn} />
    </Section>
  );
  if (!statistics) return games; // which can hold pasted positions, though they count for nothing
  const { ratings, held } = statistics;
  const [races, first, last] = [ratings.length, ratings[0]?.rating, ratings.at(-1)?.rating ?? 0];
  const course = t`Rating over ${plural(races, { one: "# race", other: "# races" })}, from ${first} to ${last}`;
  return (
    <div class="stack">
      <Figures of={statistics} />
      {held > 0 && (
        <p class="muted">
          {plural(held, {
            one: "Not counted yet: # held win.",
            other: "Not counted yet: # held wins.",
          })}
        </p>
      )}
      <Section title={isOwn ? t`Am I improving?` : t`Over the months`} panel>
        <Trends subject={subject} isOwn={isOwn} />
      </Section>
      <div class="columns profile-columns">
        {games}
        <div class="stack">
          {races > 1 && (
            <Section title={t`Rating`} panel>
              <RatingPlot points={ratings} label={course} />
            </Section>
          )}
          <BestsByGrade subject={subject} isOwn={isOwn} />
          {subject.cells === null && <JourneySoFar subject={subject} isOwn={isOwn} />}
          <WonDeals subject={subject} />
        </div>
      </div>
      {subject.cells === null && (
        <RivalLadder variant={subject.variant} player={player} own={isOwn} />
      )}
    </div>
  );
}

function JourneySoFar({ subject: { name, variant }, isOwn }: { subject: Subject; isOwn: boolean }) {
  const way = journey(variant, name).value;
  if (!way || !(isOwn || way.stretches.length)) return null;
  const href = `/journey?${new URLSearchParams({ variant, ...(!isOwn && { player: name }) })}`;
  const [won, helped, tried] = [way.won, way.helped, way.tried].map((count) => formatNumber(count));
  return (
    <Section title={t`The classic 32,000`} more={{ label: t`Map`, href }} panel>
      <p>{t`Won: ${won}. Won with help: ${helped}. Tried: ${tried}.`}</p>
    </Section>
  );
}
