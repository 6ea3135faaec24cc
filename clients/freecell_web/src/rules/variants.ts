// The engine's games. A test holds the two lists equal.

export interface Variant {
  key: string;
  columns: number;
  cells: number;
  dealt_to_cells: number;
  builds: "alternating" | "suit";
  empty_column_takes: "any" | "highest";
  run_limit: "doubling" | "cells" | "none";
  has_beak: boolean;
  fewer_cells: boolean;
}

export const MAX_DEAL = 2 ** 33 - 1;

export const VARIANTS: Record<string, Variant> = {
  freecell: {
    key: "freecell",
    columns: 8,
    cells: 4,
    dealt_to_cells: 0,
    builds: "alternating",
    empty_column_takes: "any",
    run_limit: "doubling",
    has_beak: false,
    fewer_cells: true,
  },
  bakers: {
    key: "bakers",
    columns: 8,
    cells: 4,
    dealt_to_cells: 0,
    builds: "suit",
    empty_column_takes: "any",
    run_limit: "doubling",
    has_beak: false,
    fewer_cells: false,
  },
  "eight-off": {
    key: "eight-off",
    columns: 8,
    cells: 8,
    dealt_to_cells: 4,
    builds: "suit",
    empty_column_takes: "highest",
    run_limit: "cells",
    has_beak: false,
    fewer_cells: false,
  },
  seahaven: {
    key: "seahaven",
    columns: 10,
    cells: 4,
    dealt_to_cells: 2,
    builds: "suit",
    empty_column_takes: "highest",
    run_limit: "cells",
    has_beak: false,
    fewer_cells: false,
  },
  penguin: {
    key: "penguin",
    columns: 7,
    cells: 7,
    dealt_to_cells: 0,
    builds: "suit",
    empty_column_takes: "highest",
    run_limit: "none",
    has_beak: true,
    fewer_cells: false,
  },
};
