// What every scene of the big screen shares: its heading, its clock and its announcements.

/** @import { Page } from "../shell/router.js" */
/** @import { Child } from "../ui/dom.js" */
import { connection } from "../connection/connection.js";
import { keepAwake } from "../races/awake.js";
import { SITE_NAME } from "../shell/router.js";
import { every, sleep } from "../shell/timers.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./screen.css");

/** @typedef {{label: string, time?: string, urgent?: boolean}} Clock */

const ANNOUNCED_MS = 4500;
/** While others wait their turn. */
const HURRIED_MS = 1200;
const TOOLS_MS = 3000;

export class Screen {
  /** For buttons, which show only while someone is at the mouse or the keys. */
  tools = h("div", { class: "row" });
  corner = h("div", { class: "screen-corner" });
  /** Asked several times a second. @type {() => Clock | null} */
  clock = () => null;
  #title = h("h1");
  #terms = h("p", { class: "screen-terms" });
  #clock = h("p", { class: "screen-clock numeric", role: "timer" });
  #news = h("div", { class: "screen-news", role: "status" });
  #stage = h("div", { class: "screen-stage" });
  #leave = linkButton("Leave the big screen", location.pathname);
  #scene = "";
  #showing = new AbortController();
  /** The first is being shown. @type {Child[]} */
  #announcements = [];
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const { root, signal } = page;
    const fullScreen = button("Full screen", toggleFullScreen, { icon: "expand" });
    const element = h(
      "div",
      { class: "felt screen" },
      h(
        "header",
        null,
        h("div", null, this.#terms, this.#title, this.#news),
        this.#clock,
        this.corner,
      ),
      this.#stage,
      h("p", { class: "screen-offline" }, "Reconnecting. This screen will catch up by itself."),
      h(
        "div",
        { class: "screen-tools row" },
        this.tools,
        document.fullscreenEnabled && fullScreen,
        this.#leave,
      ),
    );
    page.setLayout("screen");
    fill(root, element);
    every(200, () => this.#tick(), signal);
    wakeOnPointer(element);
    keepAwake(signal);
  }

  /** @param {string} title @param {string} terms */
  setHeading(title, terms) {
    this.#page.setTitle(title);
    this.#leave.href = location.pathname;
    if (this.#title.textContent !== title) fill(this.#title, h("bdi", null, title));
    this.#terms.textContent = `${SITE_NAME} · ${terms}`;
    this.#tick();
  }

  /**
   * Change the scene, unless it is the one that is shown.
   * @param {string} scene
   * @param {string} subject Which race or round it is of.
   * @param {(signal: AbortSignal) => Child} build
   */
  show(scene, subject, build) {
    if (this.#scene === `${scene} ${subject}`) return;
    this.#scene = `${scene} ${subject}`;
    this.#showing.abort();
    this.#showing = new AbortController();
    const signal = AbortSignal.any([this.#page.signal, this.#showing.signal]);
    // Of finishes that still wait, the last is told. Above a podium it would seem to be a rank.
    this.#announcements.splice(1, this.#announcements.length - 2);
    this.#news.hidden = scene === "podium";
    fill(this.#stage, h("div", { class: "screen-scene", "data-scene": scene }, build(signal)));
  }

  /** @param {Child} news */
  async announce(news) {
    const waiting = this.#announcements;
    if (waiting.push(news) > 1) return;
    while (waiting.length) {
      fill(this.#news, h("p", null, waiting[0]));
      await sleep(HURRIED_MS);
      if (waiting.length === 1) await sleep(ANNOUNCED_MS - HURRIED_MS);
      waiting.shift();
    }
    fill(this.#news);
  }

  #tick() {
    const { label = "", time = "", urgent = false } = this.clock() ?? {};
    if (this.#clock.textContent === label + time) return;
    this.#clock.classList.toggle("urgent", urgent);
    this.#clock.classList.toggle("wordy", time.includes(" "));
    fill(this.#clock, h("span", null, label), h("b", null, time));
  }
}

/** Rounded up, so that a clock shows 0:00 only when the moment has come. @param {number} atMs */
export const msUntil = (atMs) => Math.max(Math.ceil((atMs - connection.now()) / 1000), 0) * 1000;

function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

/** @param {HTMLElement} element */
function wakeOnPointer(element) {
  let timer = 0;
  element.onpointermove = element.onpointerdown = () => {
    element.classList.add("touched");
    clearTimeout(timer);
    timer = setTimeout(() => element.classList.remove("touched"), TOOLS_MS);
  };
}
