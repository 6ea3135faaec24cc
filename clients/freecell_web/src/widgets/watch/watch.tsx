import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { formatDuration, formatPercent, isolate } from "#i18n/format.ts";
import type { GameInfo } from "#messages";
import { type GameFeed, watchedGame } from "#state/games/feed.ts";
import { gameTitle } from "#state/games/titles.ts";
import { evenSteps } from "#state/replay/steps.ts";
import { useTitle } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { Audience } from "#widgets/friends/audience.tsx";
import { Clock, Figure } from "#widgets/play/figure.tsx";
import { Frame } from "#widgets/play/frame.tsx";
import { aboutGame, ParOrWins } from "#widgets/play/game-facts.tsx";
import { settingsCommand } from "#widgets/play/settings-dialog.tsx";
import { Status } from "#widgets/play/status.tsx";
import type { Command } from "#widgets/play/toolbar.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { CardTable } from "#widgets/table/card-table.tsx";
import { plural, t } from "#words";
import { showsCards, WhyNoCards } from "./watched-table.tsx";
import "./watch.css";

interface Props {
  game: Pick<GameInfo, "id">;
  side?: ComponentChildren;
  strip?: ComponentChildren;
  /** Hears of each change, and whether the watcher has stepped back from the present. */
  onGame?: (game: GameInfo, isBehind: boolean) => void;
}

/** A page with another player's game: its cards, or its progress alone while they are hidden. */
export const Watch = (props: Props) => (
  <Loaded of={watchedGame(props.game.id)} page>
    {(feed) => <Watching key={props.game.id} {...props} feed={feed} />}
  </Loaded>
);

function Watching({ feed, side, strip, onGame }: Props & { feed: GameFeed }) {
  const { game, played, actions, refusal } = feed;
  const status = useMemo(() => new Status(), []);
  /** The action that the watcher has stepped back to; null in the present. */
  const steppedTo = useSignal<number | null>(null);
  const steps = useMemo(() => (played ? evenSteps(played.start, actions) : []), [played, game.seq]);
  const hasCards = showsCards(feed);
  const present = steps.length - 1;
  const at = hasCards ? Math.min(steppedTo.value ?? present, present) : present;
  const behind = present - at;
  useTitle(`${gameTitle(game)} · ${game.name}`);
  useEffect(() => onGame?.(game, behind > 0), [game, behind > 0]);

  const step = (by: number) => () => {
    const to = Math.max((steppedTo.peek() ?? present) + by, 0);
    steppedTo.value = to < present ? to : null;
  };
  const stepping: Command[] = [
    { label: t`Step back`, icon: "back", keys: ["ArrowLeft"], run: step(-1), disabled: at === 0 },
    {
      label: t`Step forward`,
      icon: "forward",
      keys: ["ArrowRight"],
      run: step(1),
      disabled: !behind,
    },
    { label: t`Back to live`, icon: "last", keys: ["End"], run: step(present), disabled: !behind },
  ];
  const past =
    behind > 0 &&
    plural(behind, {
      one: "You are # move behind the game.",
      other: "You are # moves behind the game.",
    });
  const away = connection.status.value !== "online" && t`Reconnecting. The game will catch up.`;
  const tip = (
    <span>
      {t`You are watching live.`}{" "}
      {game.race && <a href={`/race/${game.race}`}>{t`See the whole race`}</a>}
    </span>
  );
  return (
    <Frame
      title={<PlayerLink player={game} />}
      about={`${gameTitle(game)} · ${aboutGame(game)}`}
      figures={
        <>
          <Clock of={feed} />
          <Figure label={t`Moves`} value={behind ? steps[at].moves : game.moves} />
          <ParOrWins game={game} />
          <Figure
            label={t({ message: "Solved", context: "how much of a deal" })}
            value={formatPercent(game.solved)}
          />
        </>
      }
      commands={[...(hasCards ? stepping : []), settingsCommand()]}
      side={side}
      strip={strip}
      crowd={!refusal && <Audience game={game} playing={false} />}
      status={status}
      // A watcher who has lost access sees only the reason, in place of the cards.
      notice={!refusal && (past || outcome(game) || away)}
      tip={!refusal && tip}
    >
      {hasCards ? (
        <CardTable board={steps[at].board} lastMoved={steps[at].cards} game={game} />
      ) : (
        <div class="play-locked" data-game={game.id} data-status={game.status}>
          <WhyNoCards feed={feed} />
          {!refusal && (
            <progress
              max={100}
              value={game.solved}
              aria-label={t({ message: "Solved", context: "how much of a deal" })}
            />
          )}
        </div>
      )}
    </Frame>
  );
}

function outcome({ status, timed_out, moves, elapsed_ms, ...game }: GameInfo) {
  const [name, time] = [isolate(game.name), formatDuration(elapsed_ms, { tenths: true })];
  if (status === "playing") return "";
  if (status === "won") {
    return plural(moves, {
      one: `${name} won in ${time} with # move.`,
      other: `${name} won in ${time} with # moves.`,
    });
  }
  if (timed_out) return t`${name} dropped out.`;
  return status === "resigned" ? t`${name} gave up.` : t`${name}’s game ended unfinished.`;
}
