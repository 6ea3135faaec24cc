// The browser's local storage. What it refuses to hold lasts until the tab closes.

import { signal } from "@preact/signals";

const unsaved = new Map<string, string>();

/** Whether something that was saved is held only by this tab. */
export const isStorageFull = signal(false);

export function read<T>(key: string): T | null {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the value. False if the browser would not store it. */
export function write(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  unsaved.delete(key);
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    if (value !== null) unsaved.set(key, text);
  }
  isStorageFull.value = unsaved.size > 0;
  return !unsaved.has(key);
}

/** What follows the prefix, in each key that begins with it. */
export function keysAfter(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is forbidden, so the unsaved ones are all that there are.
  }
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
