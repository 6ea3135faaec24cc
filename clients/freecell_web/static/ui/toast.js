import { explain } from "../connection/errors.js";
import { fill, h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

const shelf = h("div", { class: "toasts", role: "status", "aria-atomic": false });
document.body.append(shelf);

/**
 * A short notice that goes away by itself.
 * @param {Child} content
 * @param {{kind?: "error", ms?: number}} [options]
 * @returns {HTMLElement} remove it to end the notice early
 */
export function toast(content, { kind, ms = 5000 } = {}) {
  const notice = h("div", { class: ["toast", kind] }, content);
  // Everything outside a modal dialog is dimmed and hidden from screen readers.
  const host = document.querySelector("dialog:modal") ?? document.body;
  if (shelf.parentNode !== host) host.append(shelf);
  const others = [...shelf.children].filter((other) => other.textContent !== notice.textContent);
  fill(shelf, others.slice(-2), notice);
  setTimeout(() => notice.remove(), ms);
  return notice;
}

/** Tells the player why something failed. @param {unknown} error */
export function toastError(error) {
  const message = explain(error);
  if (message) toast(message, { kind: "error" });
}
