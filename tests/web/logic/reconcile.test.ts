import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { reconcile } from "#state/games/reconcile.ts";

const vectors = readFileSync(new URL("../../vectors/reconciling.jsonl", import.meta.url), "utf8");
const cases = vectors
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("lines are settled as the table says: %#", (one) => {
  expect({ ...one, ...reconcile(one.own, one.stored, one.status, one.refused) }).toEqual(one);
});
