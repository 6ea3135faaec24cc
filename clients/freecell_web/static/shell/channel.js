/**
 * @template T
 * @typedef {object} Channel
 * @property {(handler: (value: T) => void, signal?: AbortSignal) => void} on
 * @property {(value: T) => void} emit
 */

/**
 * Carries values to handlers, each until its signal aborts. One that throws stops no other.
 * @returns {Channel<any>}
 */
export function channel() {
  const target = new EventTarget();
  return {
    on(handler, signal) {
      const listener = (/** @type {Event} */ event) =>
        handler(/** @type {CustomEvent} */ (event).detail);
      target.addEventListener("value", listener, { signal });
    },
    emit(detail) {
      target.dispatchEvent(new CustomEvent("value", { detail }));
    },
  };
}
