// The one clock on which several games are replayed, with its controls.

/** @import { Channel } from "../shell/channel.js" */
/** @import { IconName } from "../ui/icons.js" */
import { channel } from "../shell/channel.js";
import { every } from "../shell/timers.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { formatDuration } from "../ui/format.js";
import { icon } from "../ui/icons.js";

const SPEEDS = [1, 2, 4, 8, 16].map((speed) => ({ value: `${speed}`, label: `${speed}×` }));
const TICK_MS = 50;

export class ReplayClock {
  atMs = 0;
  /** Tells whether the clock jumped, rather than ran or stepped. @type {Channel<boolean>} */
  #changes = channel();
  onChange = this.#changes.on;
  /** When something happened in any of the games, in order. */
  #actions = [0];
  #playing = false;
  #speed = 4;
  #play = control("Play", "play", () => this.#toggle());
  #time = h("span", { class: "replay-clock-time numeric", role: "timer" });
  #slider = h("input", { type: "range", min: 0, step: "any", "aria-label": "Time in the race" });
  #backdrop = h("div");
  #track = h("div", { class: "replay-clock-track" }, this.#backdrop, this.#slider);

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const speed = select(SPEEDS, `${this.#speed}`, (value) => {
      this.#speed = Number(value);
    });
    speed.ariaLabel = "Speed";
    this.element = h(
      "div",
      { class: "replay-clock", role: "group", "aria-label": "Replay controls" },
      this.#track,
      control("Step back", "back", () => this.#step(-1)),
      this.#play,
      control("Step forward", "forward", () => this.#step(1)),
      speed,
      this.#time,
    );
    this.#followScrubbing();
    addEventListener("keydown", (event) => this.#press(event), { signal });

    let tickedAt = performance.now();
    const tick = () => {
      const passedMs = performance.now() - tickedAt;
      tickedAt += passedMs;
      if (this.#playing) this.#go(this.atMs + passedMs * this.#speed, { playing: true });
    };
    every(TICK_MS, tick, signal);
  }

  get endMs() {
    return Math.max(this.#actions.at(-1) ?? 0, 1);
  }

  /** @param {number[]} times */
  setActions(times) {
    this.#actions = times.toSorted((one, other) => one - other);
    this.#slider.max = `${this.endMs}`;
    this.#go(this.atMs, { playing: this.#playing, isJump: true });
  }

  /** @param {Element} picture Drawn behind the track. */
  setBackdrop(picture) {
    fill(this.#backdrop, picture);
  }

  /** The slider is for keys and screen readers: on a phone it answers only at its thumb. */
  #followScrubbing() {
    const track = this.#track;
    const scrub = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = track.getBoundingClientRect();
      this.#go(((clientX - left) / width) * this.endMs, { isJump: true });
    };
    track.onpointerdown = (event) => {
      track.setPointerCapture(event.pointerId);
      scrub(event);
    };
    track.onpointermove = (event) => track.hasPointerCapture(event.pointerId) && scrub(event);
    this.#slider.oninput = () => this.#go(this.#slider.valueAsNumber, { isJump: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const action = {
      " ": () => this.#toggle(),
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      Home: () => this.#go(0, { isJump: true }),
      End: () => this.#go(this.endMs, { isJump: true }),
    }[key];
    const takers = key === " " ? "select, button, dialog" : "select, dialog";
    const isTaken = target instanceof Element && target.closest(takers);
    if (!action || isTaken || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    action();
  }

  #toggle() {
    const isOver = this.atMs >= this.endMs;
    this.#go(isOver ? 0 : this.atMs, { playing: !this.#playing, isJump: isOver });
  }

  /** @param {-1 | 1} direction */
  #step(direction) {
    const next = this.#actions.find((ms) => ms > this.atMs) ?? this.endMs;
    this.#go(direction > 0 ? next : (this.#actions.findLast((ms) => ms < this.atMs) ?? 0));
  }

  /** @param {number} atMs */
  #go(atMs, { playing = false, isJump = false } = {}) {
    this.atMs = Math.min(Math.max(atMs, 0), this.endMs);
    this.#playing = playing && this.atMs < this.endMs;
    const label = this.#playing ? "Pause" : "Play";
    if (this.#play.ariaLabel !== label) {
      Object.assign(this.#play, { ariaLabel: label, title: label });
      fill(this.#play, icon(this.#playing ? "pause" : "play"));
    }
    this.#slider.valueAsNumber = this.atMs;
    this.#slider.ariaValueText = this.#time.textContent = formatDuration(this.atMs);
    this.#track.style.setProperty("--at", `${(100 * this.atMs) / this.endMs}%`);
    this.#changes.emit(isJump);
  }
}

/** @param {string} label @param {IconName} name @param {() => void} run */
function control(label, name, run) {
  return button(label, run, { kind: "quiet", icon: name, iconOnly: true });
}
