// The tools are fetched as soon as the cards are dealt: after them, so that a first visit is quick,
// and before they are wanted, so that they work offline.

import { signal } from "@preact/signals";
import { loadAllWords } from "#i18n/language.ts";

type Tools = typeof import("./tools.ts");

export const tools = signal<Tools | null>(null);

export async function loadTools() {
  const [loaded] = await Promise.all([import("./tools.ts"), loadAllWords()]);
  tools.value = loaded;
  return loaded;
}

/** An action that runs at once if the tools are here, so that the next key finds its dialog open. */
export const withTools = (use: (tools: Tools) => unknown) => () =>
  tools.value ? use(tools.value) : loadTools().then(use);
