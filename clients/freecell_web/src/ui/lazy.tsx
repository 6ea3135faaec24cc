import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { allWordsSoon, loadAllWords } from "#i18n/language.ts";
import { ErrorState, Loading } from "./states.tsx";

/**
 * A component whose code is fetched when it is first shown, to keep it out of a first visit.
 * Declare it at a module's top. Until then, or if that fails, a `quiet` one shows only the
 * `meanwhile` that it may be given.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { quiet = false } = {},
) {
  const loaded = signal<{ View?: ComponentType<Props>; error?: unknown }>({});
  let isAsked = false;
  return function Lazy(props: Props) {
    if (!isAsked)
      Promise.all([load(), quiet ? allWordsSoon() : loadAllWords()]).then(
        ([View]) => (loaded.value = { View }),
        (error) => (loaded.value = { error }),
      );
    isAsked = true;
    const { View, error } = loaded.value;
    if (View) return <View {...props} />;
    if (quiet) return (props as { meanwhile?: ComponentChildren }).meanwhile;
    // A browser remembers a module that failed to load, so only a reload can try it again.
    return error ? <ErrorState error={error} retry={() => location.reload()} /> : <Loading />;
  };
}
