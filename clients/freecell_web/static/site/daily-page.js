// Before Start this page holds no card of the deal, and the server has started no clock.

/** @import { Daily, GameInfo } from "../connection/messages.js" */
import { connection, requestKey } from "../connection/connection.js";
import { mountPlay } from "../play/play-view.js";
/** @import { Page } from "../shell/router.js" */
/** @import { Variant } from "../variants.js" */
import { ownGame } from "../play/sessions.js";
import { ownName } from "../players/own-name.js";
import { showPage } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { section } from "../ui/section.js";
import { stylesLoaded, useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";
import { fetchOpenGames, openGamesList } from "./open-games.js";
import { layoutPicture } from "./pictures.js";
import { dayName, fetchDaily, leaders, nextDealClock } from "./today.js";
import { chosenVariant, withVariant } from "./variant-text.js";

useStyles(import.meta.url, "./daily.css");

/** @param {Page} page */
export async function mount(page) {
  const variant = chosenVariant(page.query);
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
  const [daily, openGames] = await Promise.all([
    fetchDaily(variant, page.signal),
    fetchOpenGames(page.signal),
  ]);
  // The page below gives the ranked attempt's result, but not that of a game for practice.
  if (own?.day === daily.day && !own.ranked) return play(own);
  const attempt = daily.attempt === "playing" && (await ownGame(daily.game, page.signal));
  if (attempt) return play(attempt);

  const fields = { variant: variant.key, daily: true, key: requestKey() };
  const start = async () =>
    play((await connection.request("start", fields, { signal: page.signal, retry: true })).game);
  const signal = AbortSignal.any([page.signal, left.signal]);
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
        daily.attempt === "open" ? invitation(start, signal) : afterAttempt(daily, start),
        nextDealClock(daily, showPage, signal),
      ),
      daily.attempt === "open" ? layoutPicture(variant) : await result(daily, signal),
    ),
    h("div", { class: "columns" }, terms(variant), leaders(variant, signal)),
  );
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
  await stylesLoaded();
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
  return section("How it works", list, { panel: true });
}
