// The five games and their grades, in words and in addresses.

import { VARIANTS, type Variant } from "#rules/variants.ts";
import { variantName } from "#table/words.ts";
import { t } from "#words";

export { rulesName, variantName } from "#table/words.ts";

export const GRADES = [1, 2, 3, 4, 5];

export const gradeName = (grade: number) =>
  [t`Very easy`, t`Easy`, t`Medium`, t`Hard`, t`Very hard`][grade - 1];

/** The five games, for a control to choose among. */
export const variantOptions = () =>
  Object.keys(VARIANTS).map((key) => ({ value: key, label: variantName(key) }));

export const CELL_OPTIONS = ["4", "3", "2", "1", "0"].map((value) => ({ value, label: value }));

/** The game with this key, or FreeCell. Addresses and storage can hold anything. */
export const variantOf = (key: unknown) =>
  Object.hasOwn(VARIANTS, `${key}`) ? VARIANTS[`${key}`] : VARIANTS.freecell;

/** A smaller number of cells that the game allows, or else null. */
export const chosenCells = (variant: Variant, cells: unknown) =>
  variant.fewer_cells && /^[0-3]$/.test(`${cells}`) ? Number(cells) : null;

/** A page's address for one of the games. */
export const withVariant = (path: string, variant: string) =>
  variant === "freecell" ? path : `${path}?variant=${variant}`;

export const variantSummary = ({ columns, cells, builds }: Variant) =>
  builds === "suit"
    ? t`${columns} columns, ${cells} cells. Build in the same suit.`
    : t`${columns} columns, ${cells} cells. Build in alternating colours.`;
