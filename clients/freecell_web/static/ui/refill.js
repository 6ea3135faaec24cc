import { fill } from "./dom.js";

/** Replaces a box's content, and keeps the keyboard on the link or button that it was on. @param {HTMLElement} box @param {import("./dom.js").Child} content */
export function refill(box, content) {
  const identity = (/** @type {Element} */ control) =>
    control.getAttribute("href") ?? control.ariaLabel ?? control.textContent;
  const focused = box.contains(document.activeElement) && document.activeElement;
  fill(box, content);
  if (!focused) return;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll("a, button"));
  [...controls].find((one) => identity(one) === identity(focused))?.focus({ preventScroll: true });
}
