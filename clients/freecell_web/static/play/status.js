/** @import { Child } from "../ui/dom.js" */
import { fill, h } from "../ui/dom.js";

// How long a message may hide a notice.
const GIVE_WAY_MS = 4000;
const SPEAK_AFTER_MS = 50;

/** The line under the table. Of what it has to say, it shows the most pressing. */
export class Status {
  #line = h("p", { class: "play-status", role: "status" });
  #spoken = h("p", { class: "visually-hidden", "aria-live": "polite" });
  element = h("div", { class: "play-voice" }, this.#line, this.#spoken);
  /** From the most pressing: the move being typed, a reply to the last input, a lasting state, a tip.
   * @type {Record<"prompt" | "message" | "notice" | "tip", Child>} */
  #parts = { prompt: "", message: "", notice: "", tip: "" };
  /** @type {Child} */
  #shown = "";
  #timer = 0;

  /** @param {"prompt" | "message" | "notice" | "tip"} part @param {Child} content Nothing clears it. */
  set(part, content) {
    this.#parts[part] = content;
    const [kind, first] = Object.entries(this.#parts).find(([, each]) => each) ?? ["", ""];
    clearTimeout(this.#timer);
    if (kind === "message" && this.#parts.notice) {
      this.#timer = setTimeout(() => this.set("message", ""), GIVE_WAY_MS);
    }
    // A refusal that comes twice is written twice, so that it is also read out twice.
    if (first === this.#shown && !(content && part === "message")) return;
    this.#shown = first;
    this.#line.dataset.kind = kind;
    fill(this.#line, first);
  }

  /** Say something to screen readers alone, once the cards are on their way. @param {string} text */
  announce(text) {
    setTimeout(() => fill(this.#spoken, text), SPEAK_AFTER_MS);
  }
}
