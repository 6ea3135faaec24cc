/** @import { Command } from "./commands.js" */

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./keys-dialog.css");

/** @typedef {[keys: string[], meaning: string]} Row */

/** @type {Row[]} */
const TYPING = [
  [["3a"], "Column 3 to the first cell"],
  [["27"], "Column 2 onto column 7; 0 is the tenth"],
  [["bh"], "The second cell to home"],
  [["263"], "Three cards into empty column 6"],
  [["Enter"], "As many as may go, in place of a count"],
];
/** @type {Row[]} */
const POINTING = [
  [["←", "→"], "Another pile"],
  [["↑", "↓"], "Another card, or the other row"],
  [["Space", "Enter"], "Pick up, or put down"],
  [["Shift+Enter"], "Send to the best place"],
  [["Esc"], "Put back"],
];

/** @param {Command[]} commands */
export function openKeys(commands) {
  /** @type {Row[]} */
  const rows = commands.map(({ keys, label }) => [[keys[0].toUpperCase()], label]);
  const left = [section("Type a move", TYPING), section("Or point", POINTING)];
  const right = section("The game", [...rows, [["X"], "Light up the cards needed next"]]);
  const content = h("div", { class: "columns" }, h("div", { class: "stack" }, left), right);
  openDialog({ title: "Keys", content, wide: true });
}

/** @param {string} title @param {Row[]} rows */
function section(title, rows) {
  const entries = rows.map(([keys, meaning]) => [
    h(
      "dt",
      null,
      keys.map((key) => h("kbd", null, key)),
    ),
    h("dd", null, meaning),
  ]);
  return h(
    "div",
    null,
    h("h3", { class: "eyebrow" }, title),
    h("dl", { class: "key-list" }, entries),
  );
}
