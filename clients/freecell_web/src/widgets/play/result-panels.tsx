// What other features add to the panel that closes a game. Each is fetched only when it is wanted,
// and one that fails is left out.

import type { GameInfo } from "#messages";
import { gauntletNumber } from "#state/games/titles.ts";
import { lazy } from "#ui/lazy.tsx";

const QUIET = { quiet: true };

const PANELS = [
  {
    isWanted: ({ status, ranked, day }: GameInfo) =>
      status === "won" ? ranked || !!day : ranked && !!day,
    View: lazy(async () => (await import("#widgets/boards/outcome.tsx")).OutcomePanel, QUIET),
  },
  {
    isWanted: (game: GameInfo) => gauntletNumber(game) > 0,
    View: lazy(
      async () => (await import("#widgets/gauntlet/after-game.tsx")).AfterGauntletGame,
      QUIET,
    ),
  },
  {
    isWanted: ({ status, race }: GameInfo) => status === "won" && !race,
    View: lazy(async () => (await import("#widgets/account/after-win.tsx")).AfterWin, QUIET),
  },
];

export function ResultPanels({ game }: { game: GameInfo }) {
  // The server knows nothing of a game that was begun offline.
  if (game.terms.offline) return null;
  return PANELS.map(
    ({ View, isWanted }) =>
      isWanted(game) && (
        <div key={View}>
          <View game={game} />
        </div>
      ),
  );
}
