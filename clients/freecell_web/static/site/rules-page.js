/** @import { Page } from "../shell/router.js" */
import { FIRST_DEAL_PATH } from "../play/titles.js";
import { linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { history, questions, strategy } from "./guide/background.js";
import { automaticMoves, basics, notation, scoring } from "./guide/basics.js";
import { games } from "./guide/games.js";
import { runs } from "./guide/runs.js";

useStyles(import.meta.url, "./rules.css");

const CHAPTERS = [
  { id: "basics", title: "The basics", render: basics },
  { id: "runs", title: "Moving runs", render: runs },
  { id: "automatic", title: "Automatic moves", render: automaticMoves },
  { id: "games", title: "The five games", render: games },
  { id: "scoring", title: "Scoring", render: scoring },
  { id: "strategy", title: "Strategy", render: strategy },
  { id: "notation", title: "Notation", render: notation },
  { id: "history", title: "A short history", render: history },
  { id: "questions", title: "Common questions", render: questions },
];

/** @param {Page} page */
export function mount({ root, setTitle }) {
  setTitle("How to play");
  const contents = CHAPTERS.map(({ id, title }) => h("a", { href: `#${id}` }, title));
  const chapters = CHAPTERS.map(({ id, title, render }) =>
    h("section", { class: "stack", id }, h("h2", null, title), render()),
  );
  root.classList.add("guide");
  fill(
    root,
    h(
      "div",
      { class: "stack guide-opening" },
      h("h1", null, "How to play FreeCell"),
      h(
        "p",
        { class: "muted" },
        "All 52 cards lie face up from the start. Nothing is hidden and nothing is left to luck: ",
        "almost every deal can be won, if you find the way.",
      ),
    ),
    h("nav", { "aria-label": "Contents" }, contents),
    h(
      "div",
      { class: "guide-chapters" },
      chapters,
      h(
        "p",
        null,
        linkButton("Try it on an easy deal", FIRST_DEAL_PATH, { kind: "primary", size: "large" }),
      ),
    ),
  );
}
