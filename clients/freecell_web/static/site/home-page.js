/** @import { Daily } from "../connection/messages.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { IconName } from "../ui/icons.js" */

import { connection } from "../connection/connection.js";
import { friendsOnline, liveNow } from "../friends/company.js";
import { outboxSent } from "../play/outbox.js";
import { randomDealPath } from "../play/selector.js";
import { FIRST_DEAL_PATH, inRace } from "../play/titles.js";
import { askToSecure } from "../players/securing.js";
import { showPage } from "../shell/router.js";
import { welcomed } from "../shell/welcomed.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { toastError } from "../ui/toast.js";
import { VARIANTS } from "../variants.js";
import { famousDeals } from "./famous-deals.js";
import { gameTiles } from "./game-tiles.js";
import { fetchOpenGames, openGamesList } from "./open-games.js";
import { ownDay } from "./own-day.js";
import { ownPanels } from "./own-panels.js";
import { fanPicture } from "./pictures.js";
import { dayName, fetchDaily, leaders, nextDealClock } from "./today.js";
import { withVariant } from "./variant-text.js";

useStyles(import.meta.url, "./home.css");

const OPEN_GAMES_SHOWN = 3;

/** @typedef {{href: string, icon: IconName, title: string, text: string}} Way */

/** @returns {Way[]} */
const waysToPlay = () => [
  {
    href: randomDealPath(),
    icon: "shuffle",
    title: "Random deal",
    text: "Always one that can be won",
  },
  { href: "/race", icon: "flag", title: "Race", text: "Against friends or a quick match" },
  { href: "/gauntlet", icon: "trophy", title: "Gauntlet", text: "How many in a row?" },
  { href: "/play", icon: "cards", title: "Choose a deal", text: "Five games, any level" },
];

/** @param {Page} page */
export async function mount({ root, signal, setTitle }) {
  setTitle("A deal a day");
  const hero = h("section", { class: "felt home-hero" }, firstSight());
  const offer = welcomed.get() ? null : welcome();
  const [securing, unfinished, own] = [0, 1, 2].map(() => h("div", { class: "home-part" }));
  root.classList.add("home");
  fill(
    root,
    hero,
    offer,
    h("div", { class: "home-ways" }, waysToPlay().map(wayTile)),
    securing,
    h(
      "div",
      { class: "columns home-panels" },
      unfinished,
      own,
      leaders(VARIANTS.freecell, signal),
      friendsOnline(signal),
      liveNow(signal),
    ),
    section(
      "Five daily games",
      gameTiles((variant) => withVariant("/daily", variant.key)),
      { more: { label: "How they differ", href: "/rules#games" } },
    ),
    famousDeals(),
    footer(),
  );

  let shown = new AbortController();
  async function showOwn() {
    shown.abort();
    shown = new AbortController();
    const until = AbortSignal.any([signal, shown.signal]);
    const options = { signal: until, retry: true };
    await outboxSent();
    const [{ statistics }, { clubs }, daily] = await Promise.all([
      connection.request("profile", {}, options),
      connection.request("clubs", {}, options),
      fetchDaily(VARIANTS.freecell, until),
    ]);
    // On a new device, only the server knows that this is no newcomer.
    if (statistics.length || daily.attempt !== "open") {
      welcomed.set(true);
      offer?.remove();
    }
    const [streaking] = [...statistics].sort((a, b) => b.daily_streak - a.daily_streak);
    const streak = streaking?.daily_streak ?? 0;
    const variant = VARIANTS[streak ? streaking.variant : (clubs[0]?.variant ?? "freecell")];
    const isReturning = welcomed.get() || clubs.length > 0;
    await Promise.all([
      isReturning
        ? ownDay(variant, streak, until).then((parts) => refill(hero, parts))
        : refill(hero, pitch(daily, until)),
      ownPanels(clubs, until).then((panels) => refill(own, panels)),
      askToSecure(securing, statistics, clubs, signal),
    ]);
  }

  async function showUnfinished() {
    // A race's or a tournament's game is reached through its own row.
    const games = (await fetchOpenGames(signal)).filter((game) => !inRace(game));
    const list = openGamesList(games.slice(0, OPEN_GAMES_SHOWN));
    refill(unfinished, section("Pick up where you left off", list, { panel: true }));
  }

  const refresh = () => Promise.all([showOwn(), showUnfinished()]).catch(toastError);
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  connection.onReconnect(refresh, signal);
  showOwn().catch(toastError);
  await showUnfinished();
}

/** What the head of the page holds until the server has answered. */
function firstSight() {
  if (!welcomed.get()) return pitch();
  return heroParts("Welcome back", "A new deal every day, the same for everyone.");
}

/** For a newcomer. @param {Daily} [daily] @param {AbortSignal} [signal] */
function pitch(daily, signal) {
  return heroParts(
    ["One deal a day. ", h("span", null, "The same for everyone.")],
    "One attempt against the clock. No account needed.",
    daily && dayName(daily),
    daily && signal && nextDealClock(daily, showPage, signal),
  );
}

/** @param {Child} heading @param {string} text @param {Child} [day] @param {Child} [clock] */
function heroParts(heading, text, day, clock) {
  const action = linkButton("Play today’s deal", "/daily", { kind: "gold", size: "large" });
  return [
    h(
      "div",
      { class: "stack" },
      h("p", { class: "eyebrow" }, day),
      h("h1", null, heading),
      h("p", null, text),
      h("div", { class: "row" }, action),
      h("div", { class: "home-clock" }, clock),
    ),
    fanPicture("TS", "JD", "QC", "KH", "AS"),
  ];
}

/** @param {Way} way */
function wayTile(way) {
  return h(
    "a",
    { class: "tile", href: way.href },
    icon(way.icon),
    h("span", null, h("strong", null, way.title), h("small", null, way.text)),
  );
}

function welcome() {
  const dismiss = () => {
    welcomed.set(true);
    offer.remove();
  };
  /** @type {HTMLElement} */
  const offer = h(
    "section",
    { class: "notice home-welcome" },
    h(
      "p",
      null,
      h("strong", null, "New here? "),
      "Start with a very easy deal, and a few pointers as you play.",
    ),
    h(
      "div",
      { class: "row" },
      linkButton("Play an easy deal", FIRST_DEAL_PATH, { size: "small" }),
      linkButton("Learn the rules", "/rules", { size: "small" }),
    ),
    button("Dismiss", dismiss, { kind: "quiet", icon: "close", iconOnly: true }),
  );
  return offer;
}

function footer() {
  return h(
    "footer",
    { class: "row home-footer" },
    h("span", { class: "muted" }, "FreeCell Arena is free software, with no adverts or trackers."),
    h("a", { href: "/rules" }, "Rules"),
    h("a", { href: "/import" }, "Import a game"),
    h("a", { href: "/about" }, "About"),
    h("a", { href: "/privacy" }, "Privacy"),
    h("a", { href: "/api/", target: "_blank" }, "API"),
  );
}
