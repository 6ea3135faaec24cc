// What a page or a panel shows in place of its content.

import { explain, RequestError } from "../connection/errors.js";
import { button, linkButton } from "./buttons.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./icons.js").IconName} IconName */

/** @type {Record<string, {title: string, icon: IconName}>} */
const LASTING_REFUSALS = {
  not_found: { title: "Nothing here", icon: "cards" },
  bad_request: { title: "That does not look right", icon: "help" },
  forbidden: { title: "This is private", icon: "lock" },
};

export function loadingState() {
  return h("div", { class: "loading", role: "status", "aria-label": "Loading" });
}

/**
 * @param {{icon: IconName, title: string, text?: Child, action?: Child, heading?: "h1" | "h2" | "p"}} state
 *   the heading is "h1" when the state is the whole page
 */
export function emptyState({ icon: name, title, text, action, heading = "p" }) {
  return h(
    "div",
    { class: "state" },
    h("span", { class: "state-card" }, icon(name)),
    h(heading, { class: "state-title" }, title),
    text && h("p", { class: "muted" }, text),
    action && h("div", { class: "row" }, action),
  );
}

/** @param {unknown} error @param {{retry?: () => unknown, heading?: "h1" | "h2" | "p"}} [options] */
export function errorState(error, { retry, heading } = {}) {
  const refusal = error instanceof RequestError ? LASTING_REFUSALS[error.code] : undefined;
  const action = [
    !refusal && retry && button("Try again", retry, { kind: "primary" }),
    heading === "h1" && linkButton("Go to the home page", "/"),
  ];
  const look = refusal ?? { title: "Something went wrong", icon: "alert" };
  return emptyState({ ...look, text: explain(error), action, heading });
}
