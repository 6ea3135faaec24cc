import { channel } from "./channel.js";
import { load, onSavedByOtherTab, save } from "./storage.js";

/**
 * @template T
 * @typedef {object} Setting
 * @property {() => T} get
 * @property {(value: T) => void} set
 * @property {(handler: (value: T) => void, signal?: AbortSignal) => void} watch
 *   calls the handler now and after each change, in whichever tab it was made
 */

/**
 * A preference that persists. Declare each one once, at the top of a module.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {Setting<T>}
 */
export function setting(key, fallback) {
  const changes = channel();
  const read = () => {
    const stored = load(key);
    return stored !== null && typeof stored === typeof fallback ? stored : fallback;
  };
  let current = read();
  const refresh = () => {
    current = read();
    changes.emit(current);
  };
  onSavedByOtherTab(key, refresh);
  return {
    get: () => current,
    set(value) {
      save(key, value);
      refresh();
    },
    watch(handler, signal) {
      changes.on(handler, signal);
      handler(current);
    },
  };
}
