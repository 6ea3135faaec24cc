// What other features add to a replay.

import type { GameInfo } from "#messages";
import { ReportButton } from "#widgets/report.tsx";

export { OwnStanding } from "#widgets/boards/outcome.tsx";

/** What can be done about another's game. */
export const OthersGameActions = ({ game }: { game: GameInfo }) => <ReportButton game={game.id} />;
