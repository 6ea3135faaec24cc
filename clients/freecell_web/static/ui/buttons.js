import { h } from "./dom.js";
import { icon } from "./icons.js";
import { toastError } from "./toast.js";

/**
 * @typedef {object} Look
 * @property {"primary" | "gold" | "quiet" | "danger"} [kind] gold is for use on felt
 * @property {"small" | "large"} [size]
 * @property {import("./icons.js").IconName} [icon]
 * @property {boolean} [iconOnly] shows the label only as a tooltip
 */

/**
 * While an async action runs, the button is busy and ignores clicks. A failure becomes a toast.
 * @param {string} label
 * @param {(() => unknown) | null} action null makes a form's submit button
 * @param {Look} [look]
 */
export function button(label, action, look = {}) {
  const element = dress(h("button", { type: action ? "button" : "submit" }), label, look);
  if (action) element.onclick = () => runBusy(element, action).catch(toastError);
  return element;
}

/** A link that looks like a button. @param {string} label @param {string} href @param {Look} [look] */
export function linkButton(label, href, look = {}) {
  return dress(h("a", { href }), label, look);
}

/** Runs an action, unless its last run is still going. @param {Element} element @param {() => unknown} action */
export async function runBusy(element, action) {
  if (element.ariaBusy) return;
  const result = action();
  if (!(result instanceof Promise)) return;
  element.ariaBusy = "true";
  await result.finally(() => element.removeAttribute("aria-busy"));
}

/** @template {HTMLElement} Dressed @param {Dressed} element @param {string} label @param {Look} look */
function dress(element, label, look) {
  const classes = ["button", look.kind, look.size, look.iconOnly && "icon-only"];
  element.className = classes.filter(Boolean).join(" ");
  if (look.icon) element.append(icon(look.icon));
  if (look.iconOnly) element.title = element.ariaLabel = label;
  else element.append(h("span", null, label));
  return element;
}
