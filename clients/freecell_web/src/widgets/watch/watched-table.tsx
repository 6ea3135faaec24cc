import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { applyMove } from "#rules/moves.ts";
import { type GameFeed, watchedGame } from "#state/games/feed.ts";
import { EmptyState } from "#ui/states.tsx";
import { CardTable } from "#widgets/table/card-table.tsx";
import { t } from "#words";
import { HiddenCards, ShutOut } from "./hidden-cards.tsx";

interface Props {
  id: string;
  largePrint?: boolean;
  /** What to show where the cards are hidden, in place of the reason. */
  cover?: ComponentChildren;
}

/** Someone's game as it is played, with its last move marked. */
export function WatchedTable({ id, largePrint, cover }: Props) {
  const { value: feed, error } = watchedGame(id);
  if (!feed) return error ? (cover ?? <ShutOut error={error} />) : null;
  const { game } = feed;
  if (showsCards(feed)) return <LiveTable key={id} feed={feed} largePrint={largePrint} />;
  return (
    <div data-game={game.id} data-status={game.status}>
      {cover ?? <WhyNoCards feed={feed} />}
    </div>
  );
}

export const showsCards = ({ game, played, refusal }: GameFeed) =>
  Boolean(played) && !refusal && !game.paused;

/** One reason, the one that came last. */
export function WhyNoCards({ feed }: { feed: GameFeed }) {
  const { game, refusal, played } = feed;
  if (refusal) return <ShutOut error={refusal} />;
  return played && game.paused ? (
    <EmptyState icon="pause" title={t`Paused`} />
  ) : (
    <HiddenCards feed={feed} />
  );
}

function LiveTable({ feed, largePrint }: { feed: GameFeed; largePrint?: boolean }) {
  const { game, played, actions } = feed;
  const last = played?.history.at(-1);
  const lastMoved = useMemo(
    () => (last && last.move === actions.at(-1) ? applyMove(last.board, last.move).cards : []),
    [last, game.seq],
  );
  return (
    played && (
      <CardTable board={played.board} game={game} lastMoved={lastMoved} largePrint={largePrint} />
    )
  );
}
