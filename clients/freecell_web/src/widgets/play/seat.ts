import { attempt, IllegalMove } from "#rules/errors.ts";
import { RESTART, UNDO } from "#rules/game.ts";
import { movesCards, PAUSE, RESIGN, UNPAUSE } from "#state/games/actions.ts";
import type { Session } from "#state/games/session.ts";
import { explainRefusal } from "#table/refusals.ts";
import { describeMove } from "#table/speech.ts";
import type { Table } from "#table/table.ts";
import { t } from "#words";
import type { Status } from "./status.tsx";

/** The messages that a race or tournament adds to the table. */
export interface Referee {
  /** Comes before the table's own, unless it is empty. */
  notice(session: Session): string;
  /** What giving up would mean for the player's place. */
  givingUp(): string;
  /** Null unless the contest, and not the player, has ended the game. */
  forcedEnd(session: Session): { heading: string; cause: string } | null;
}

/** The parts of a game in play, as the player's tools need them. */
export interface Seat {
  session: Session;
  status: Status;
  /** Undefined until it has been drawn. */
  table: Table | undefined;
  referee?: Referee;
}

const SPOKEN: Record<string, () => string> = {
  [UNDO]: () => t`Move undone.`,
  [RESTART]: () => t`Game restarted.`,
  [RESIGN]: () => t`Game given up.`,
  [PAUSE]: () => t`Game paused.`,
  [UNPAUSE]: () => t`The game goes on.`,
};

/** Take an action, or say why not. The cards move at once, and the rest of the page after them. */
export function act({ session, status, table }: Seat, action: string) {
  const before = session.board;
  const outcome = attempt(() => session.act(action));
  if (outcome instanceof IllegalMove) return status.say(explainRefusal(outcome.refusal));
  const { board } = session;
  if (movesCards(action)) table?.show(board);
  status.announce(SPOKEN[action] ?? (() => describeMove(before, action, board)));
}
