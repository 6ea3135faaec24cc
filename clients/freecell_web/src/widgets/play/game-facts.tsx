// What the head of a table says of a game, to its player and a watcher alike.

import type { GameInfo } from "#messages";
import { gauntletNumber, inRace, winsInRun } from "#state/games/titles.ts";
import { asked } from "#state/remote.ts";
import { gradeName, rulesName } from "#state/variants.ts";
import { t } from "#words";
import { Figure } from "./figure.tsx";

/** The solver's view of a game's deal. The game goes on as well without it. */
export function parOf({ id, terms, variant, cells, deal }: GameInfo) {
  const subject = terms.offline && deal ? { variant, cells, deal } : { game: id };
  return asked("par", subject, { fixed: true }).value;
}

/** "FreeCell · Unranked · Easy". */
export function aboutGame(game: GameInfo) {
  const par = parOf(game);
  const unranked = game.terms.offline ? t`Offline, unranked` : t`Unranked`;
  const ranking = game.ranked ? game.day && t`Ranked` : !inRace(game) && unranked;
  const grade = par?.verdict === "unwinnable" ? t`Unwinnable` : par?.grade && gradeName(par.grade);
  return [rulesName(game), ranking, grade].filter(Boolean).join(" · ");
}

function Par({ game }: { game: GameInfo }) {
  const par = parOf(game);
  const title = par?.shortest
    ? t`Shortest possible: no win of this deal has fewer moves`
    : t`The fewest moves in which the solver has won this deal`;
  return <Figure label={t`Par`} value={par?.par ?? "–"} title={title} class="pressure minor" />;
}

/** In the gauntlet, the count of wins takes the place of par. */
export const ParOrWins = ({ game }: { game: GameInfo }) =>
  gauntletNumber(game) ? (
    <Figure label={t`Wins`} value={winsInRun(game)} title={t`In a row, in this run`} />
  ) : (
    <Par game={game} />
  );
