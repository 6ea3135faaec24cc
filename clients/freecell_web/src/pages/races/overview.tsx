// A race seen whole: live for watchers and for racers who are done, and then its results.

import { formatNumber } from "#i18n/format.ts";
import type { RaceInfo, RacerInfo } from "#messages";
import { dealPath } from "#state/games/titles.ts";
import { canBeCompared, hasCards, inOrder, isOut } from "#state/races/order.ts";
import { isOwn } from "#state/races/race.ts";
import {
  MEDALS,
  markOf,
  racerCount,
  racerName,
  raceTerms,
  raceTitle,
  score,
  signed,
} from "#state/races/words.ts";
import { publicUrl } from "#state/site.ts";
import { withVariant } from "#state/variants.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { DataTable, RankMark } from "#ui/data-table.tsx";
import { Page } from "#ui/page.tsx";
import { Boards } from "#widgets/races/boards.tsx";
import { RacerLink, ScreenLink, TimeLeft } from "#widgets/races/parts.tsx";
import { Standings } from "#widgets/races/standings.tsx";
import { FinalStory, LiveStory } from "#widgets/races/story.tsx";
import { type Chatter, ReactionBubbles, ReactionButtons } from "#widgets/reactions.tsx";
import { chatSafe, shareText } from "#widgets/share.ts";
import { t } from "#words";
import { HeadToHead, NextRace, Outcome } from "./outcome.tsx";

export function Overview({ info, chatter }: { info: RaceInfo; chatter: Chatter }) {
  return (
    <Page title={raceTitle(info)}>
      <section class="felt race-overview stack">
        <div class="stack">
          <p class="eyebrow">{raceTerms(info)}</p>
          <div class="row spread">
            <h1>{raceTitle(info)}</h1>
            <TimeLeft info={info} />
          </div>
          <div class="row spread">
            <Outcome info={info} />
            <NextRace info={info} />
          </div>
        </div>
        {info.state === "finished" ? (
          <div class="stack">
            <Results info={info} />
            <Onward info={info} />
            <FinalStory info={info} />
            <HeadToHead info={info} />
          </div>
        ) : (
          <div class="stack">
            <Standings info={info} />
            <Boards info={info} />
            <LiveStory info={info} />
          </div>
        )}
      </section>
      <Chat id={info.id} chatter={chatter} />
    </Page>
  );
}

export const Chat = ({ id, chatter }: { id: string; chatter: Chatter }) => (
  <div class="race-chatter">
    <ReactionButtons chatter={chatter} />
    <ReactionBubbles chatter={chatter} />
    <ScreenLink path={`/race/${id}`} />
  </div>
);

function Results({ info }: { info: RaceInfo }) {
  // Giving up earns no medal, unless a rated race was won by then.
  const place = (racer: RacerInfo) =>
    racer.place && (
      <RankMark rank={racer.place} medal={!isOut(racer) || (info.rated && racer.place === 1)} />
    );
  const moves = (racer: RacerInfo) => hasCards(racer) && formatNumber(racer.moves);
  return (
    <DataTable<RacerInfo>
      label={t`Results`}
      columns={[
        { label: t`Place`, numeric: true, cell: place },
        { label: t`Racer`, cell: (racer) => <RacerLink racer={racer} /> },
        { label: t`Result`, numeric: true, cell: result },
        { label: t`Moves`, numeric: true, optional: true, cell: moves },
        info.rated && { label: t`Rating`, numeric: true, cell: ratingChange },
      ]}
      rows={inOrder(info)}
      isMine={isOwn}
    />
  );
}

function result(racer: RacerInfo) {
  const words = racer.status === "playing" && !racer.hidden ? t`Unfinished` : score(racer);
  return racer.game ? (
    <a href={`/game/${racer.game}`} title={t`Replay`}>
      {words}
    </a>
  ) : (
    words
  );
}

function ratingChange({ rating, rating_change: change }: RacerInfo) {
  if (change === null) return rating;
  return (
    <>
      {(rating ?? 0) + change} <small dir="ltr">{signed(change)}</small>
    </>
  );
}

function Onward({ info }: { info: RaceInfo }) {
  const { id, variant, cells, deal } = info;
  return (
    <div class="row">
      <Button label={t`Share`} onClick={() => shareText(resultsText(info))} icon="share" />
      {canBeCompared(info) && (
        <LinkButton label={t`Replay side by side`} href={`/race/${id}?compare`} icon="play" />
      )}
      <LinkButton label={t`New race`} href={withVariant("/race", variant)} />
      {deal && <LinkButton label={t`Play this deal`} href={dealPath(variant, deal, { cells })} />}
    </div>
  );
}

/** For a chat: the podium, the sharer's own place, and nothing of the deal. */
function resultsText(info: RaceInfo) {
  const placed = inOrder(info).filter(({ place }) => place);
  const line = (racer: RacerInfo) => {
    const place = (!isOut(racer) && MEDALS[Number(racer.place) - 1]) || `${racer.place}.`;
    const mark = markOf(racer) && ` (${markOf(racer)})`;
    return `${place} ${chatSafe(racerName(racer))}${mark} · ${score(racer)}`;
  };
  return [
    `${raceTitle(info)} · ${racerCount(placed.length)}`,
    ...placed.filter((racer, index) => index < MEDALS.length || isOwn(racer)).map(line),
    publicUrl(`/race/${info.id}`),
  ].join("\n");
}
