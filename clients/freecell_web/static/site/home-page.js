/** @import { Page } from "../shell/router.js" */
/** @import { IconName } from "../ui/icons.js" */

import { friendsOnline, liveNow } from "../friends/company.js";
import { FIRST_DEAL_PATH } from "../play/titles.js";
import { showPage } from "../shell/router.js";
import { welcomed } from "../shell/welcomed.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { toastError } from "../ui/toast.js";
import { VARIANTS } from "../variants.js";
import { famousDeals } from "./famous-deals.js";
import { gameTiles } from "./game-tiles.js";
import { fetchOpenGames, openGamesList } from "./open-games.js";
import { fanPicture } from "./pictures.js";
import { dayName, fetchDaily, leaders, nextDealClock } from "./today.js";
import { withVariant } from "./variant-text.js";

useStyles(import.meta.url, "./home.css");

const OPEN_GAMES_SHOWN = 3;

/** @type {Record<string, string>} */
const DAILY_ACTIONS = { playing: "Continue your attempt", over: "See today’s result" };

/** @type {{href: string, icon: IconName, title: string, text: string}[]} */
const WAYS_TO_PLAY = [
  { href: "/deal", icon: "shuffle", title: "Random deal", text: "Always one that can be won" },
  { href: "/race", icon: "flag", title: "Race", text: "Against friends or a quick match" },
  { href: "/play", icon: "cards", title: "Choose a deal", text: "Five games, by number" },
];

/** @param {Page} page */
export async function mount({ root, signal, setTitle }) {
  setTitle("A deal a day");
  const unfinished = h("div", { hidden: true });
  root.classList.add("home");
  fill(
    root,
    hero(signal),
    h("div", { class: "home-ways" }, WAYS_TO_PLAY.map(wayTile)),
    !welcomed.get() && welcome(),
    unfinished,
    h(
      "div",
      { class: "columns" },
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
  const games = await fetchOpenGames(signal);
  fill(
    unfinished,
    section("Pick up where you left off", openGamesList(games.slice(0, OPEN_GAMES_SHOWN)), {
      panel: true,
    }),
  );
  unfinished.hidden = !games.length;
}

/** It is drawn at once, and the day's details are filled in when they arrive. @param {AbortSignal} signal */
function hero(signal) {
  const day = h("p", { class: "eyebrow" });
  const action = h("div");
  const clock = h("div", { class: "home-clock" });
  const showAction = (attempt = "open") => {
    const label = DAILY_ACTIONS[attempt] ?? "Play today’s deal";
    if (action.textContent === label) return;
    fill(action, linkButton(label, "/daily", { kind: "gold", size: "large" }));
  };
  showAction();
  fetchDaily(VARIANTS.freecell, signal).then((daily) => {
    day.textContent = dayName(daily);
    showAction(daily.attempt);
    fill(clock, nextDealClock(daily, showPage, signal));
  }, toastError);
  return h(
    "section",
    { class: "felt home-hero" },
    h(
      "div",
      { class: "stack" },
      day,
      h("h1", null, "One deal a day. ", h("span", null, "The same for everyone.")),
      h("p", null, "One attempt against the clock. No account needed."),
      action,
      clock,
    ),
    fanPicture("TS", "JD", "QC", "KH", "AS"),
  );
}

/** @param {typeof WAYS_TO_PLAY[number]} way */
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
      linkButton("Play an easy deal", FIRST_DEAL_PATH, { kind: "primary", size: "small" }),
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
