// The server writes variants.js from the engine's data, so the browser keeps no copy of its own.

export interface Variant {
  key: string;
  name: string;
  columns: number;
  cells: number;
  dealt_to_cells: number;
  builds: "alternating" | "suit";
  empty_column_takes: "any" | "highest";
  run_limit: "doubling" | "cells" | "none";
  has_beak: boolean;
  fewer_cells: boolean;
}

export const VARIANTS: Record<string, Variant>;
export const MAX_DEAL: number;
