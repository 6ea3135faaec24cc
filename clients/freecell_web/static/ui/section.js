import { h } from "./dom.js";
import { useStyles } from "./styles.js";

useStyles(import.meta.url, "./section.css");

/**
 * A titled part of a page.
 * @param {string} title
 * @param {import("./dom.js").Child} content
 * @param {{more?: {label: string, href: string}, panel?: boolean}} [options]
 */
export function section(title, content, { more, panel } = {}) {
  return h(
    "section",
    { class: ["stack", panel && "panel"] },
    h(
      "div",
      { class: "row spread" },
      h("h2", null, title),
      more && h("a", { class: "more-link", href: more.href }, more.label),
    ),
    content,
  );
}
