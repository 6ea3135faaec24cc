// Moves as text: "3a", "27", "8h", and "26v3" for three cards into an empty column.

export const COLUMN_NAMES = "1234567890";
export const CELL_NAMES = "abcdefgi";
export const HOME = "h";

export const isColumn = (pile: string) => COLUMN_NAMES.includes(pile);

export const isCell = (pile: string) => CELL_NAMES.includes(pile);

/** @param text A well-formed move. */
export const parseMove = (text: string) => ({
  source: text.charAt(0),
  target: text.charAt(1),
  count: text.length > 2 ? Number.parseInt(text.charAt(3), 16) : null,
});

export const countedMove = (source: string, target: string, count: number) =>
  `${source}${target}v${count.toString(16)}`;

/** From 1. The tenth is written "0". */
export const columnNumber = (pile: string) => COLUMN_NAMES.indexOf(pile) + 1;
