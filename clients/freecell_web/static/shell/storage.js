// Values that outlast a visit. Where the browser refuses storage, they last until the tab closes.

const PREFIX = "freecell.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} key @returns {any} the value, or null */
export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null removes it */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** What follows the prefix, in each key that begins with it. @param {string} prefix */
export function keysUnder(prefix) {
  const keys = [...unsaved.keys()].map((key) => PREFIX + key);
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Then the unsaved ones are all that there are.
  }
  return [...new Set(keys)]
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice((PREFIX + prefix).length))
    .filter((rest) => load(prefix + rest) !== null);
}

/** @param {string} key @param {() => void} handler @param {AbortSignal} [signal] */
export function onSavedByOtherTab(key, handler, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && handler(), { signal });
}
