import { setting } from "../shell/settings.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { linked } from "./linked.js";

useStyles(import.meta.url, "./announcement.css");

const dismissed = setting("announcement-dismissed", "");
const words = h("p");
const banner = h(
  "aside",
  { class: "announcement", "aria-label": "Announcement", hidden: true },
  words,
  button("Dismiss the announcement", () => dismissed.set(words.textContent ?? ""), {
    kind: "quiet",
    icon: "close",
    iconOnly: true,
  }),
);
document.getElementById("main")?.before(banner);
dismissed.watch(update);

/** Shows the operator's words on every page but a table, until the visitor dismisses them. @param {string} text */
export function showAnnouncement(text) {
  fill(words, linked(text));
  update();
}

function update() {
  banner.hidden = ["", dismissed.get()].includes(words.textContent ?? "");
}
