/** @import { Imported } from "../connection/messages.js" */
/** @import { Selection } from "../play/selector.js" */
/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { gameSelector, lastSelection } from "../play/selector.js";
import { gameName, makeBoard } from "../rules/board.js";
import { navigate, showPage } from "../shell/router.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { field, form } from "../ui/fields.js";
import { useStyles } from "../ui/styles.js";
import { playFrom } from "./play-from.js";
import { Playback } from "./playback.js";
import { evenSteps } from "./steps.js";
import { mountViewer } from "./viewer.js";

useStyles(import.meta.url, "./texts.css");

// The server closes a connection that sends a larger frame than 64 KiB.
const MOST_BYTES = 60_000;
const BOARD_EXAMPLE = "617, or one column a line:\nJD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n…";
const SOLUTION_EXAMPLE = "#1\n3a 32 7b …";

/** What was typed, kept for as long as the tab is, so that coming back loses nothing. */
const draft = { cells: null, board: "", solution: "" };

/**
 * `/import`: a pasted board or solution, to step through or to play. The steps are a page of their
 * own, `?at=N`, whose entry in the history keeps the text and its reading.
 * @param {Page} page
 */
export function mount(page) {
  const kept = history.state?.import;
  if (!draft.board && !draft.solution) Object.assign(draft, kept?.draft);
  if (kept?.imported) stepThrough(page, kept.imported);
  else showForm(page);
}

/** @param {Page} page */
function showForm(page) {
  const { root, signal } = page;
  // Chosen cells overrule a text's title, so those of the last game are not carried over.
  const selector = gameSelector(
    { variant: lastSelection().variant, cells: draft.cells },
    ({ cells }) => Object.assign(draft, { cells }),
    { offers: ["cells"] },
  );
  let wantsToPlay = false;

  async function submit() {
    const imported = await read(selector.selection(), signal);
    history.replaceState({ ...history.state, import: { draft } }, "");
    if (wantsToPlay) return playFrom(makeBoard(imported.variant, imported.start), signal);
    history.pushState({ import: { draft, imported } }, "", "/import?at=0");
    await showPage();
  }

  const play = button("Play the board", null, { icon: "cards" });
  const step = button("Step through", null, { kind: "primary", icon: "play" });
  play.onclick = step.onclick = ({ currentTarget }) => {
    wantsToPlay = currentTarget === play;
  };
  page.setTitle("Import a game");
  root.classList.add("import-page");
  fill(
    root,
    h("h1", null, "Import a game"),
    h(
      "p",
      { class: "muted" },
      "Paste a published solution to step through it, or a board to play it, unranked.",
    ),
    h(
      "div",
      { class: "panel" },
      form(
        submit,
        selector.element,
        h(
          "div",
          { class: "columns" },
          field(
            "Deal number or board",
            textArea("board", BOARD_EXAMPLE),
            "Not needed if the solution begins with its number, as in #617. A title may also name the game.",
          ),
          field(
            "Solution",
            textArea("solution", SOLUTION_EXAMPLE),
            "Standard notation, or what fc-solve prints. Not needed to play.",
          ),
        ),
        h("div", { class: "row" }, step, play),
      ),
    ),
  );
}

/** @param {"board" | "solution"} part @param {string} placeholder */
function textArea(part, placeholder) {
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const area = h("textarea", { class: "notation", rows: 8, placeholder, ...plain });
  area.value = draft[part];
  area.oninput = () => Object.assign(draft, { [part]: area.value });
  return area;
}

/** @param {Selection} selection @param {AbortSignal} signal @returns {Promise<Imported>} */
async function read({ variant, cells }, signal) {
  if (new Blob([JSON.stringify(draft)]).size > MOST_BYTES) {
    const message = `That is too long: the limit is ${MOST_BYTES / 1000} kB. Paste the moves alone.`;
    throw new RequestError({ code: "bad_request", message });
  }
  const { board, solution } = draft;
  return connection.request("import", { variant, cells, board, solution }, { signal });
}

/** @param {Page} page @param {Imported} imported */
function stepThrough(page, { variant, deal, start, actions, wins, summary, dialect }) {
  const playback = new Playback(evenSteps(makeBoard(variant, start), actions), page.signal);
  playback.go(Number.parseInt(page.query.get("at") ?? "", 10) || 0);
  page.setTitle("Imported game");
  mountViewer(page, playback, {
    title: deal ? `Deal ${deal}` : "Pasted board",
    about: `${gameName(playback.step.board)} · Imported`,
    timed: false,
    notice:
      summary &&
      h(
        "p",
        { class: ["notice", wins && "wins"], role: "status" },
        h("strong", null, summary),
        ` Read with ${dialect}.`,
        wins &&
          ` It scores ${playback.steps[playback.last].moves} here, where automatic moves are free.`,
      ),
    actions: button("Edit the text", () => navigate("/import"), { kind: "quiet", size: "small" }),
    address: () => `/import?at=${playback.at}`,
  });
}
