import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "#rules/board.ts";
import type { Card } from "#rules/cards.ts";
import { Table, type TableOptions } from "#table/table.ts";

export interface CardTableProps extends TableOptions {
  /** For another game, or another number of cells, give the table another `key`. */
  board: Board;
  /** False: the cards are in their new places at once. */
  animated?: boolean;
  /** The cards to mark as the last that moved. */
  lastMoved?: Card[];
  /** A legal move to point out. */
  nextMove?: string | null;
  /** Hides the cards, and keeps their room. */
  hidden?: boolean;
  /** For the contract's `data-game` and `data-status`. */
  game?: { id: string; status: string };
  /** Gives the table itself once, with a signal for its end. */
  onTable?: (table: Table, signal: AbortSignal) => void;
}

/** A position. It takes no input: see `usePlayer`. */
export function CardTable(props: CardTableProps) {
  const { board, animated, lastMoved, nextMove, game, hidden, onTable, dealIn, largePrint } = props;
  const element = useRef<HTMLDivElement>(null);
  const table = useRef<Table>(null);

  useLayoutEffect(() => {
    const life = new AbortController();
    const options = { dealIn, largePrint };
    table.current = new Table(element.current as HTMLElement, board, life.signal, options);
    onTable?.(table.current, life.signal);
    return () => life.abort();
  }, []);
  useLayoutEffect(() => {
    if (board !== table.current?.board) table.current?.show(board, animated);
  }, [board]);
  useLayoutEffect(() => table.current?.markCards("last-move", lastMoved), [lastMoved]);
  useLayoutEffect(() => table.current?.pointOut(nextMove), [nextMove, nextMove && board]);

  return (
    <div
      ref={element}
      data-game={game?.id}
      data-status={game?.status}
      data-hidden={hidden || undefined}
    />
  );
}
