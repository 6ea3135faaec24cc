// Before Start this page holds no card of the deal, and the server has started no clock.

/** @import { Daily, GameInfo } from "../connection/messages.js" */
import { connection, requestKey } from "../connection/connection.js";
import { unlessOffline } from "../connection/reach.js";
import { needsServer } from "../offline/needs-server.js";
import { savedGames } from "../offline/saved-games.js";
import { mountPlay } from "../play/play-view.js";
/** @import { Page } from "../shell/router.js" */
/** @import { Variant } from "../variants.js" */
import { ownGame } from "../play/sessions.js";
import { ownName } from "../players/own-name.js";
import { showPage } from "../shell/router.js";
import { load, save } from "../shell/storage.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { section } from "../ui/section.js";
import { loadingState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";
import { fetchOpenGames, openGamesList } from "./open-games.js";
import { layoutPicture } from "./pictures.js";
import { dayName, fetchDaily, leaders, nextDealClock } from "./today.js";
import { chosenVariant, withVariant } from "./variant-text.js";

useStyles(import.meta.url, "./daily.css");

// A day closes an hour after its end.
const OPEN_MS = 25 * 3600_000;

const pastDailies = () => import("./past-daily.js");

/** @param {Page} page */
export async function mount(page) {
  const variant = chosenVariant(page.query);
  const day = page.query.get("day");
  if (day && (await (await pastDailies()).mountPastDaily(page, variant, day))) return;
  page.setTitle(`Today’s ${variant.name}`);
  const left = new AbortController();
  const play = (/** @type {GameInfo} */ game) => {
    page.keep({ game: game.id });
    left.abort();
    page.root.replaceChildren();
    return mountPlay(page, game);
  };
  const own = await ownGame(page.kept.game, page.signal);
  if (own?.status === "playing") return play(own);

  const fields = { variant: variant.key, daily: true, key: requestKey() };
  const start = async () =>
    play((await connection.request("start", fields, { signal: page.signal, retry: true })).game);
  const signal = AbortSignal.any([page.signal, left.signal]);
  const asking = Promise.all([fetchDaily(variant, page.signal), fetchOpenGames(page.signal)]);
  let answer = unlessOffline(() => asking, page.signal);
  // Start is there before the server has answered, and starts only an attempt that is still open.
  const offer = invitation(async () => {
    const [daily] = (await answer) ?? [];
    if (daily?.attempt !== "open") return;
    save(begunKey(variant), daily.ends_ms);
    await start();
  }, signal);
  if (load(begunKey(variant)) < connection.now()) fill(page.root, firstSight(variant, offer));
  if (!(await answer)) {
    const saved = await ownGame(savedDaily(variant), page.signal);
    if (saved) return play(saved);
    fill(page.root, needsServer("The daily needs the server, and opens when it is back."));
    answer = asking;
  }
  const [daily, openGames] = await asking;
  save(begunKey(variant), daily.attempt === "open" ? null : daily.ends_ms);
  // The page below gives the ranked attempt's result, but not that of a game for practice.
  if (own?.day === daily.day && !own.ranked) return play(own);
  const attempt = daily.attempt === "playing" && (await ownGame(daily.game, page.signal));
  if (attempt) return play(attempt);

  const unfinished = openGames.filter(
    (game) =>
      game.variant === variant.key &&
      game.day &&
      (game.ranked || game.moves || game.id === daily.game),
  );
  fill(
    page.root,
    gameLinks(variant),
    unfinished.length > 0 &&
      section("Still time to finish", openGamesList(unfinished), { panel: true }),
    h(
      "section",
      { class: "felt daily-start" },
      h(
        "div",
        { class: "stack" },
        h("p", { class: "eyebrow" }, dayName(daily)),
        h("h1", null, `Today’s ${variant.name}`),
        daily.attempt === "open" ? offer : afterAttempt(daily, start),
        nextDealClock(daily, showPage, signal),
      ),
      daily.attempt === "open" ? layoutPicture(variant) : await result(daily, signal),
    ),
    h("div", { class: "columns" }, terms(variant), leaders(variant, signal)),
  );
}

/** Holds the end of the day whose attempt this browser knows to be spent. @param {Variant} variant */
const begunKey = (variant) => `daily-begun.${variant.key}`;

/** The id of the daily that this browser has in progress. @param {Variant} variant */
const savedDaily = (variant) =>
  savedGames().find(
    ({ game }) =>
      game.terms.contests.daily &&
      game.variant === variant.key &&
      connection.now() - game.started_ms < OPEN_MS,
  )?.game.id;

/** The page before the server has told of the day. Blank lines hold that news' room. @param {Variant} variant @param {import("../ui/dom.js").Child} offer */
function firstSight(variant, offer) {
  const lines = [
    h("p", { class: "eyebrow" }, "\u00a0"),
    h("h1", null, `Today’s ${variant.name}`),
    offer,
    h("p", null, "\u00a0"),
  ];
  return [
    gameLinks(variant),
    h(
      "section",
      { class: "felt daily-start" },
      h("div", { class: "stack" }, lines),
      layoutPicture(variant),
    ),
    h("div", { class: "columns" }, terms(variant), loadingState()),
  ];
}

/** @param {Variant} current */
function gameLinks(current) {
  const link = (/** @type {Variant} */ variant) =>
    h(
      "a",
      {
        href: withVariant("/daily", variant.key),
        "aria-current": variant === current ? "page" : null,
      },
      variant.name,
    );
  const links = Object.values(VARIANTS).map(link);
  return h("nav", { class: "daily-games", "aria-label": "Today’s five deals" }, links);
}

/** @param {() => Promise<unknown>} start @param {AbortSignal} signal */
function invitation(start, signal) {
  return [
    h(
      "p",
      null,
      "Playing as ",
      ownName(signal),
      h("br"),
      h("a", { class: "daily-account", href: "/account" }, "Sign in or change name"),
    ),
    h(
      "div",
      { class: "row" },
      button("Start", start, { kind: "gold", size: "large", icon: "play" }),
    ),
  ];
}

/** @param {Daily} daily @param {() => Promise<unknown>} start */
function afterAttempt(daily, start) {
  return [
    h("p", null, "Your ranked attempt is over. You can still play these cards for practice."),
    h(
      "div",
      { class: "row" },
      daily.game && linkButton("See your game", `/game/${daily.game}`, { kind: "gold" }),
      button("Play again, unranked", start),
    ),
  ];
}

/** @param {Daily} daily @param {AbortSignal} signal */
async function result(daily, signal) {
  const { dailyResult } = await import("../leaderboards/daily-result.js");
  return h(
    "section",
    { class: "daily-result", "aria-label": "Your result" },
    dailyResult(daily, signal),
  );
}

/** @param {Variant} variant */
function terms(variant) {
  const term = (/** @type {string} */ title, /** @type {import("../ui/dom.js").Child} */ text) =>
    h("div", null, h("dt", null, title), h("dd", { class: "muted" }, text));
  const rules = h("a", { href: `/rules#${variant.key}` }, `How to play ${variant.name}`);
  const list = h(
    "dl",
    { class: "stack daily-terms" },
    term("One ranked attempt", "The clock starts when you see the cards, and never pauses."),
    term("Undo freely", "Undone moves stay counted. A hint makes the game unranked."),
    term("It can be won", ["Our solver has checked. ", rules]),
  );
  const browse = async () => (await pastDailies()).chooseDay(variant);
  const missed = button("Play a day that you missed", browse, { icon: "calendar", size: "small" });
  return section("How it works", [list, h("div", null, missed)], { panel: true });
}
