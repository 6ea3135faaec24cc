import { beforeEach, expect, test, vi } from "vitest";
import * as kept from "#storage/kept.ts";
import { isStorageFull } from "#storage/local.ts";

let stored: Record<string, string>;
let isFull: boolean;

beforeEach(() => {
  isFull = false;
  stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    removeItem: (key: string) => delete stored[key],
    setItem(key: string, text: string) {
      if (isFull) throw new DOMException("Full", "QuotaExceededError");
      stored[key] = text;
    },
  });
  vi.stubGlobal("localStorage", stored);
  vi.stubGlobal("addEventListener", () => {});
});

test("each store has its own values", () => {
  kept.enterStore("right");
  kept.save("game.1", "won");
  kept.enterStore("wrong");
  expect([kept.load("game.1"), kept.keysUnder("game.")]).toEqual([null, []]);
  kept.enterStore("right");
  expect([kept.load("game.1"), kept.keysUnder("game.")]).toEqual(["won", ["1"]]);
});

test("what 1.1 kept is read in place until a store claims it, and settings stay", () => {
  Object.assign(stored, { "freecell.unsent.g": "[1]", "freecell.theme": '"dark"' });
  expect(kept.load("unsent.g")).toEqual([1]);
  kept.enterStore("s");
  expect(kept.load("unsent.g")).toBeNull();
  kept.claimUnclaimed();
  expect(kept.load("unsent.g")).toEqual([1]);
  expect(Object.keys(stored).sort()).toEqual([
    "freecell.store",
    "freecell.theme",
    "freecell@s.unsent.g",
  ]);
});

test("full storage is reported, and the value lasts in the tab", () => {
  isFull = true;
  expect([kept.save("win", 1), isStorageFull.value, kept.load("win")]).toEqual([false, true, 1]);
  isFull = false;
  expect([kept.save("win", 2), isStorageFull.value, kept.load("win")]).toEqual([true, false, 2]);
});
