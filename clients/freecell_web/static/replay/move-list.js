/** @import { Review } from "../connection/messages.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Step } from "./steps.js" */
import { notation } from "../play/settings.js";
import { fill, h } from "../ui/dom.js";
import { formatDuration } from "../ui/format.js";
import { stepLabel } from "./steps.js";

const RED_CARD = /(\w+[♦♥])/;

/** The steps of what is shown, a row each. It is one stop for the Tab key. */
export class MoveList {
  element = h("ol", { class: "move-list numeric", "aria-label": "Moves" });
  /** @type {Review | null} */
  #review = null;
  /** @type {Step[] | null} */
  #listed = null;
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {HTMLElement | undefined} */
  #current;
  #playback;
  #timed;

  /** @param {Playback} playback @param {boolean} timed @param {AbortSignal} signal */
  constructor(playback, timed, signal) {
    this.#playback = playback;
    this.#timed = timed;
    playback.onChange(() => this.#update(), signal);
    notation.watch((on) => this.element.classList.toggle("notation", on), signal);
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /** @param {Review} review */
  showReview(review) {
    this.#review = review;
    this.#listed = null;
    this.#update();
  }

  #update() {
    const { steps, at } = this.#playback;
    const hadFocus = this.element.contains(document.activeElement);
    if (steps !== this.#listed) {
      this.#listed = steps;
      this.#rows = steps.map((step, index) => this.#row(step, index));
      fill(
        this.element,
        this.#rows.map((row) => h("li", null, row)),
      );
    }
    if (this.#current) Object.assign(this.#current, { ariaCurrent: null, tabIndex: -1 });
    this.#current = Object.assign(this.#rows[at], { ariaCurrent: "step", tabIndex: 0 });
    if (hadFocus) this.#current.focus({ preventScroll: true });
    this.#reveal();
  }

  /** Scroll no further than it takes to show the present row and its neighbours. */
  #reveal() {
    if (!this.#current) return;
    const { element } = this;
    const { offsetTop: top, offsetHeight: height } = this.#current;
    const margin = Math.min(2 * height, (element.clientHeight - height) / 2);
    const least = top + height + margin - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, least), top - margin);
  }

  /** @param {Step} step @param {number} index */
  #row(step, index) {
    const isMove = step.cards.length > 0;
    const inGame = !this.#playback.branch;
    const words = stepLabel(step)
      .split(RED_CARD)
      .map((part, place) => (place % 2 ? h("span", { class: "red-card" }, part) : part));
    return h(
      "button",
      {
        type: "button",
        class: ["move", step.undone && "undone", !isMove && "aside"],
        tabindex: -1,
        onclick: () => this.#playback.go(index),
      },
      h("small", null, isMove && step.moves),
      h("b", null, isMove && step.action),
      h(step.undone ? "del" : "span", null, words),
      h("span", null, inGame && this.#review && remark(this.#review, index)),
      h("small", null, inGame && this.#timed && index > 0 && thinkingTime(step.thinkingMs)),
    );
  }
}

/** @param {Review} review @param {number} seq */
function remark({ losing_move, detours }, seq) {
  if (losing_move?.seq === seq) return h("span", { class: "badge bad" }, "Lost here");
  const detour = detours.find(({ first_seq }) => first_seq === seq);
  return detour && h("span", { class: "badge gold" }, `Detour +${detour.cost}`);
}

/** @param {number} ms */
const thinkingTime = (ms) => (ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : formatDuration(ms));
