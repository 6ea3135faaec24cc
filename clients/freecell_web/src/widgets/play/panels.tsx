// What other features add around every table. Each is fetched only when it is wanted, and the game
// goes on without one that fails.

import type { ComponentType } from "preact";
import type { GameInfo } from "#messages";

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

const PANELS: Panel[] = [];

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
