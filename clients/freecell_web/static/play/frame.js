// What surrounds the table, for a player and a watcher alike: title, figures, status line, slots.

/** @import { Page } from "../shell/router.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Session } from "./session.js" */
import { connection } from "../connection/connection.js";
import { every } from "../shell/timers.js";
import { rulesName } from "../site/variant-text.js";
import { h } from "../ui/dom.js";
import { formatDuration } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";
import { calm } from "./settings.js";
import { Status } from "./status.js";
import { GRADES, gameTitle, gauntletNumber, inRace, winsInRun } from "./titles.js";

useStyles(import.meta.url, "./head.css");
useStyles(import.meta.url, "./play.css");

const TICK_MS = 200;

export class Frame {
  status = new Status();
  /** Holds the table, and whatever is laid over it. */
  stage = h("div", { class: "play-stage" });
  toolbar = h("div", { class: "play-toolbar", role: "group", "aria-label": "Game controls" });
  strip = h("div", { class: "play-strip" });
  crowd = h("div", { class: "play-crowd" });
  /** The length of the solver's shortest line, if it has one. @type {Promise<number | null>} */
  par;
  #figures = h("dl", { class: "play-figures numeric" });
  #about = h("p", { class: "play-about" });
  #grade = "";
  /** The game's title, where the heading names the player instead. */
  #subtitle;

  /** @param {Page} page @param {Session | Feed} source @param {{by?: Child, side?: HTMLElement}} parts */
  constructor(page, source, { by, side }) {
    const { game } = source;
    this.source = source;
    this.#subtitle = by && gameTitle(game);
    const title = h(
      "div",
      { class: "play-title" },
      h("h1", null, by ?? gameTitle(game)),
      this.#about,
    );
    this.element = h(
      "div",
      { class: ["play felt", side && "with-side"] },
      h("div", { class: "play-head" }, title, this.#figures),
      this.stage,
      side && h("div", { class: "play-side" }, side),
      h("div", { class: "play-foot" }, this.strip, this.status.element, this.crowd),
      this.toolbar,
    );
    page.setLayout("table");
    page.setTitle(`${gameTitle(game)} · ${by ? game.name : rulesName(game)}`);
    page.root.replaceChildren(this.element);

    const wins = gauntletNumber(game) && this.figure("Wins", { title: "In a row, in this run" });
    const time = this.figure("Time", { pressure: true });
    const moves = this.figure("Moves");
    const tick = () => time(formatDuration(source.elapsedMs));
    const update = () => {
      tick();
      moves(source.moves);
      if (wins) wins(winsInRun(source.game));
      this.#describe();
    };
    every(TICK_MS, tick, page.signal);
    source.onChange(update, page.signal);
    update();
    this.par = this.#showPar(page.signal);
    // A race has a time limit, so its clock stays.
    if (!by && !inRace(game)) {
      calm.watch((on) => this.element.classList.toggle("calm", on), page.signal);
    }
  }

  /**
   * Add a figure to the head, and get the function that sets it.
   * @param {string} label
   * @param {{title?: string, pressure?: boolean}} [options] The calm setting hides `pressure`.
   */
  figure(label, { title, pressure } = {}) {
    const value = h("dd", null, "–");
    this.#figures.append(
      h("div", { title, class: pressure && "pressure" }, h("dt", null, label), value),
    );
    return (/** @type {string | number} */ text) => write(value, `${text}`);
  }

  #describe() {
    const { game } = this.source;
    const unranked = game.terms.offline ? "Offline, unranked" : "Unranked";
    const ranking = game.ranked ? game.day && "Ranked" : !inRace(game) && unranked;
    const facts = [this.#subtitle, rulesName(game), ranking, this.#grade];
    write(this.#about, facts.filter(Boolean).join(" · "));
  }

  /** @param {AbortSignal} signal */
  async #showPar(signal) {
    const title = "The fewest moves in which the solver has won this deal";
    // In the gauntlet, the count of wins has its place.
    const show = gauntletNumber(this.source.game)
      ? null
      : this.figure("Par", { title, pressure: true });
    // The game goes on as well without par, so a refusal leaves the dash in its place.
    const { id, terms, variant, cells, deal } = this.source.game;
    const subject = terms.offline && deal ? { variant, cells, deal } : { game: id };
    const reply = await connection
      .request("par", subject, { signal, retry: true })
      .catch(() => null);
    if (!reply) return null;
    const lost = reply.verdict === "unwinnable";
    this.#grade = lost ? "Unwinnable" : (GRADES[(reply.grade ?? 0) - 1] ?? "");
    show?.(reply.par ?? "–");
    this.#describe();
    if (lost) this.status.set("message", "This deal is proved unwinnable. You can still play it.");
    return reply.par;
  }
}

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  // A text node that is kept is cheaper to lay out than a new one.
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}
