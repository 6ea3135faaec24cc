// What other features add to a replay.

import type { GameInfo } from "#messages";
import { ReportButton } from "#widgets/report.tsx";

/** Why one's own result does not count, if it does not. */
export const OwnStanding = (_: { game: GameInfo }) => null;

/** What can be done about another's game. */
export const OthersGameActions = ({ game }: { game: GameInfo }) => <ReportButton game={game.id} />;
