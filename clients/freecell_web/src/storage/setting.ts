import { type Signal, signal } from "@preact/signals";
import { read, write } from "./local.ts";

type Widened<T> = T extends boolean ? boolean : T;

/** A preference of this browser, which all its tabs share. Declare it once, at a module's top. */
export function setting<T>(name: string, fallback: T): Signal<Widened<T>>;
export function setting(name: string, fallback: unknown) {
  const key = `freecell.${name}`;
  const stored = () => {
    const value = read(key);
    return value !== null && typeof value === typeof fallback ? value : fallback;
  };
  const current = signal(stored());
  current.subscribe((value) => {
    if (JSON.stringify(value) !== JSON.stringify(stored())) write(key, value);
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key) current.value = stored();
  });
  return current;
}
