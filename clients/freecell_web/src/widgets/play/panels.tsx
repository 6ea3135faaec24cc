// What other features add around every table. Each is fetched only when it is wanted, and the game
// goes on without one that fails.

import type { ComponentType } from "preact";
import type { GameInfo } from "#messages";
import { gauntletNumber } from "#state/games/titles.ts";
import { lazy } from "#ui/lazy.tsx";

export interface PanelProps {
  game: GameInfo;
  /** False for a watcher. */
  playing: boolean;
}

interface Panel {
  /** After the status line, or in the closing panel. */
  slot: "crowd" | "result";
  wanted(game: GameInfo, playing: boolean): boolean;
  /** As `lazy(async () => (await import("…")).Name, { quiet: true })` gives it. */
  View: ComponentType<PanelProps>;
}

const PANELS: Panel[] = [
  {
    slot: "crowd",
    wanted: () => true,
    View: lazy(async () => (await import("#widgets/friends/audience.tsx")).Audience, {
      quiet: true,
    }),
  },
  {
    slot: "result",
    wanted: (game, playing) =>
      playing && (game.status === "won" ? game.ranked || !!game.day : game.ranked && !!game.day),
    View: lazy(async () => (await import("#widgets/boards/outcome.tsx")).OutcomePanel, {
      quiet: true,
    }),
  },
  {
    slot: "result",
    wanted: (game, playing) => playing && gauntletNumber(game) > 0,
    View: lazy(async () => (await import("#widgets/gauntlet/after-game.tsx")).AfterGauntletGame, {
      quiet: true,
    }),
  },
  {
    slot: "result",
    wanted: (game, playing) => playing && game.status === "won" && !game.race,
    View: lazy(async () => (await import("#widgets/account/after-win.tsx")).AfterWin, {
      quiet: true,
    }),
  },
];

export function Panels({ slot, game, playing }: PanelProps & Pick<Panel, "slot">) {
  // The server knows nothing of a game that was begun offline.
  if (game.terms.offline) return null;
  return PANELS.map(
    ({ View, ...panel }) =>
      panel.slot === slot &&
      panel.wanted(game, playing) && (
        <div key={View}>
          <View game={game} playing={playing} />
        </div>
      ),
  );
}
