/** @import { GameInfo, Gauntlet, Leaderboard } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { unlessOffline } from "../connection/reach.js";
import { boardTable } from "../leaderboards/board-table.js";
import { boardPath } from "../leaderboards/choice.js";
import { watchBoard } from "../leaderboards/live-board.js";
import { needsServer } from "../offline/needs-server.js";
import { savedGames } from "../offline/saved-games.js";
import { outboxSent } from "../play/outbox.js";
import { mountPlay } from "../play/play-view.js";
import { gameSelector } from "../play/selector.js";
import { ownGame } from "../play/sessions.js";
import { gauntletNumber } from "../play/titles.js";
import { navigate, replaceAddress } from "../shell/router.js";
import { fill, h } from "../ui/dom.js";
import { counted, ordinal } from "../ui/format.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";
import { loadingState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { dealButton, fetchGauntlet, gauntletPath, lookBack, nextInWords } from "./run.js";

useStyles(import.meta.url, "./gauntlet.css");

const HOUR_MS = 3_600_000;
const LEADERS_SHOWN = 5;

/** @type {Record<string, string>} */
const CAUSES = { resigned: "you gave up", expired: "its time ran out", won: "the win was removed" };

/** `/gauntlet`: the unfinished game, or else the terms and the button that deals the next. @param {Page} page */
export async function mount(page) {
  const { root, query, signal } = page;
  page.setTitle("The gauntlet");
  const selector = gameSelector(
    { variant: query.get("variant") },
    ({ variant }) => navigate(gauntletPath(variant), { replace: true }),
    { offers: [] },
  );
  const { variant } = selector.selection();
  replaceAddress(gauntletPath(variant));
  // Back and reload open the game even while the server is out of reach.
  const known = await ownGame(page.kept.game, signal);
  if (known?.status === "playing") return mountPlay(page, known);

  const asking = outboxSent().then(() => fetchGauntlet(variant, signal));
  if (!(await unlessOffline(() => asking, signal))) {
    const saved = await ownGame(savedGauntletGame(variant), signal);
    if (saved) return mountPlay(page, saved);
    fill(root, needsServer("The gauntlet needs the server, and opens when it is back."));
  }
  const gauntlet = await asking;
  if (gauntlet.game) {
    page.keep({ game: gauntlet.game });
    const options = { signal, retry: true };
    return mountPlay(
      page,
      (await connection.request("resume", { game: gauntlet.game }, options)).game,
    );
  }
  fill(
    root,
    h("div", { class: "row spread" }, h("h1", null, "The gauntlet"), selector.element),
    start(variant, gauntlet, signal),
    gauntlet.number === 1 && gauntlet.ended_by && lastRun(gauntlet.ended_by),
    h(
      "div",
      { class: "columns" },
      leaders("Longest runs", { variant, alive: false }, signal),
      leaders("Still alive", { variant, alive: true }, signal),
    ),
  );
}

/** The id of the one that this browser has in progress. @param {string} variant */
const savedGauntletGame = (variant) =>
  savedGames().find(({ game }) => gauntletNumber(game) && game.variant === variant)?.game.id;

/** @param {string} variant @param {Gauntlet} gauntlet @param {AbortSignal} signal */
function start(variant, gauntlet, signal) {
  const { number, wins, held, longest, limit_ms } = gauntlet;
  const isNew = number === 1;
  const terms = [
    "Every deal can be won. They begin easy, and get harder as your run grows.",
    "There is no undo, restart or help, and no next deal until this one is over.",
    `Giving up ends the run. So does a deal left unfinished for ${counted(limit_ms / HOUR_MS, "hour")}.`,
    "Between deals, you can stop for as long as you like.",
  ];
  return h(
    "section",
    { class: "felt gauntlet-start" },
    h(
      "div",
      { class: "stack" },
      h(
        "h2",
        null,
        isNew ? "How many can you win in a row?" : `${counted(wins + held, "win")} in a row`,
      ),
      h("p", null, nextInWords(gauntlet), longest > 0 && ` Your longest run is ${longest}.`),
    ),
    h(
      "ul",
      null,
      terms.map((text) => h("li", null, text)),
    ),
    dealButton(isNew ? "Start a run" : "Next deal", variant, gauntlet, signal),
  );
}

/** @param {GameInfo} game The one that ended it. */
function lastRun(game) {
  const cause = CAUSES[game.status] ?? "it was not won";
  return h(
    "section",
    { class: "panel row spread" },
    h("p", null, `Your last run ended on its ${ordinal(gauntletNumber(game))} deal: ${cause}.`),
    h("div", { class: "row" }, lookBack(game)),
  );
}

/** @param {string} title @param {{variant: string, alive: boolean}} which @param {AbortSignal} signal */
function leaders(title, which, signal) {
  const box = h("div", null, loadingState());
  const show = (/** @type {Leaderboard} */ board) =>
    refill(
      box,
      board.total ? boardTable("gauntlet", board, title) : h("p", { class: "muted" }, "None yet."),
    );
  watchBoard({ board: "gauntlet", ...which, limit: LEADERS_SHOWN }, show, signal).catch((error) =>
    fill(box, h("p", { class: "muted" }, explain(error))),
  );
  const more = { label: "Full board", href: boardPath({ board: "gauntlet", ...which }) };
  return section(title, box, { more, panel: true });
}
