// Moves as text: "3a", "27", "8h", and "26v3" for three cards into an empty column.

export const COLUMN_NAMES = "1234567890";
export const CELL_NAMES = "abcdefgi";
export const HOME = "h";

/** @param {string} pile */
export const isColumn = (pile) => COLUMN_NAMES.includes(pile);

/** @param {string} pile */
export const isCell = (pile) => CELL_NAMES.includes(pile);

/** @param {string} pile */
export function pileName(pile) {
  if (pile === HOME) return "home";
  return isColumn(pile) ? `column ${COLUMN_NAMES.indexOf(pile) + 1}` : `cell ${pile}`;
}

/** @param {string} text A well-formed move. */
export const parseMove = (text) => ({
  source: text.charAt(0),
  target: text.charAt(1),
  count: text.length > 2 ? Number.parseInt(text.charAt(3), 16) : null,
});

/** @param {string} source @param {string} target @param {number} count */
export const countedMove = (source, target, count) => `${source}${target}v${count.toString(16)}`;
