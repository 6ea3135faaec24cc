// What the browser keeps for one store of the server's: tokens, games and unsent moves. A server
// that is started on another store neither sees nor harms it.

import { keysAfter, read, write } from "./local.ts";

const STORE = "freecell.store";
/** Where release 1.1 kept these, which knew of no store. */
const UNCLAIMED = "freecell.";
const UNCLAIMED_KEYS =
  /^(token|player|deals|asked-to-secure|announced-requests|(game|unsent|daily-begun)\..+)$/;

/** The store that this browser last reached. */
export const storeId = () => read<string>(STORE);

function prefix() {
  const store = storeId();
  return store ? `freecell@${store}.` : UNCLAIMED;
}

export function enterStore(id: string) {
  if (id !== storeId()) write(STORE, id);
}

/** A token from before stores had ids, which no store has accepted yet. */
export const unclaimedToken = () => read<string>(`${UNCLAIMED}token`);

/** Makes the present store the owner of what was kept under none. */
export function claimUnclaimed() {
  for (const key of keysAfter(UNCLAIMED).filter((key) => UNCLAIMED_KEYS.test(key))) {
    if (load(key) !== null || save(key, read(UNCLAIMED + key))) write(UNCLAIMED + key, null);
  }
}

export const load = <T>(key: string) => read<T>(prefix() + key);

/** Null removes the value. False if storage is full: then it lasts until the tab closes. */
export const save = (key: string, value: unknown) => write(prefix() + key, value);

/** Changes what is stored now, which another tab may have written. */
export const update = <T>(key: string, change: (old: T | null) => T | null) =>
  save(key, change(load<T>(key)));

/** What follows `start`, in each key that begins with it. */
export const keysUnder = (start: string) => keysAfter(prefix() + start);

export function onSavedByOtherTab(key: string, handler: () => void, signal?: AbortSignal) {
  addEventListener("storage", (event) => event.key === prefix() + key && handler(), { signal });
}
