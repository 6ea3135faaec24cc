// The whole game at a glance, to scrub through: a curve above, and thinking time below.

/** @import { Review } from "../connection/messages.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Step } from "./steps.js" */
import { cardsHome } from "../rules/board.js";
import { DECK } from "../rules/cards.js";
import { fill, h, svg } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { stepLabel } from "./steps.js";

// The drawing is one unit wide for each step, and these units high.
const HEIGHT = 100;
const CURVE_TOP = 6;
const BARS_HEIGHT = 26;

/** @type {Record<string, string>} */
const VERDICTS = { unwinnable: "Cannot be won", unknown: "Unknown" };

/** @param {Step} step */
const cardsLeft = ({ board }) => DECK.length - cardsHome(board);

export class Plot {
  #drawing = svg("svg", { preserveAspectRatio: "none", "aria-hidden": true });
  #slider = h("input", { type: "range", min: 0, "aria-label": "Position in the game" });
  #area = h("div", { class: "plot-area" }, this.#drawing, this.#slider);
  #legend = h("span", { class: "plot-legend" });
  #reading = h("span", { class: "plot-reading numeric" });
  element = h("div", { class: "plot" }, h("p", null, this.#legend, this.#reading), this.#area);
  /** @type {Review | null} */
  #review = null;
  #playback;
  #timed;

  /** @param {Playback} playback @param {boolean} timed @param {AbortSignal} signal */
  constructor(playback, timed, signal) {
    this.#playback = playback;
    this.#timed = timed;
    const last = playback.game.length - 1;
    this.element.hidden = last === 0;
    this.#slider.max = `${last}`;
    this.#slider.oninput = () => playback.goToSeq(this.#slider.valueAsNumber);
    this.#drawing.setAttribute("viewBox", `0 0 ${last} ${HEIGHT}`);

    // The slider is for keys and screen readers: on a phone it answers only at its thumb.
    const area = this.#area;
    const scrub = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = area.getBoundingClientRect();
      playback.goToSeq(Math.round(((clientX - left) / width) * last));
    };
    area.onpointerdown = (event) => {
      area.setPointerCapture(event.pointerId);
      scrub(event);
    };
    area.onpointermove = (event) => area.hasPointerCapture(event.pointerId) && scrub(event);
    playback.onChange(() => this.#update(), signal);
    this.#draw();
  }

  /** @param {Review} review */
  showReview(review) {
    this.#review = review;
    this.#draw();
    this.#update();
  }

  #draw() {
    const { game } = this.#playback;
    const review = this.#review;
    const values = review ? review.assessments.map(({ needed }) => needed) : game.map(cardsLeft);
    const floor = HEIGHT - (this.#timed ? BARS_HEIGHT + 4 : 0);
    fill(
      this.#drawing,
      review && bands(review, game.length - 1, floor),
      curve(values, floor),
      this.#timed && thinkingBars(game),
    );
    fill(
      this.#legend,
      h("span", { class: "key-curve" }, review ? "Moves needed" : "Cards left"),
      this.#timed && h("span", { class: "key-bars" }, "Thinking time"),
    );
  }

  #update() {
    const { game, seq } = this.#playback;
    const reading = this.#read(seq);
    this.#area.style.setProperty("--along", `${seq / (game.length - 1)}`);
    this.#slider.value = `${seq}`;
    this.#slider.ariaValueText = `${stepLabel(game[seq])}. ${reading}`;
    this.#reading.textContent = reading;
  }

  /** @param {number} seq */
  #read(seq) {
    // Giving up has no assessment of its own: it leaves the position as it was.
    const found = this.#review?.assessments[seq] ?? this.#review?.assessments.at(-1);
    if (!found) return `${counted(cardsLeft(this.#playback.game[seq]), "card")} left`;
    if (found.needed === null) return VERDICTS[found.verdict] ?? VERDICTS.unknown;
    return found.needed ? `${counted(found.needed, "move")} to go` : "Won";
  }
}

/** A line over a filled area, with gaps. @param {(number | null)[]} values @param {number} floor */
function curve(values, floor) {
  const most = Math.max(1, ...values.map((value) => value ?? 0));
  const y = (/** @type {number} */ value) => floor - (value / most) * (floor - CURVE_TOP);
  let line = "";
  let area = "";
  values.forEach((value, x) => {
    if (value === null) return;
    const point = `${x} ${y(value).toFixed(1)}`;
    if ((values[x - 1] ?? null) === null) {
      line += `M${point}`;
      area += `M${x} ${floor}`;
    }
    line += `L${point}`;
    area += `L${point}${(values[x + 1] ?? null) === null ? `V${floor}Z` : ""}`;
  });
  return [
    svg("path", { class: "plot-fill", d: area }),
    svg("path", { class: "plot-line", d: line }),
  ];
}

/** Detours, and the stretches that are lost or unknown. @param {Review} review @param {number} last @param {number} floor */
function bands({ assessments, detours }, last, floor) {
  /** @param {number} from @param {number} to */
  const box = (from, to) => `M${Math.max(from, 0)} 0H${to}V${floor}H${Math.max(from, 0)}Z`;
  const final = assessments.length - 1;
  return [
    ...Object.keys(VERDICTS).map((kind) => {
      const found = assessments.filter(({ verdict }) => verdict === kind);
      const d = found.map(({ seq }) => box(seq - 1, seq === final ? last : seq)).join("");
      return svg("path", { class: `plot-${kind}`, d });
    }),
    svg("path", {
      class: "plot-detour",
      d: detours.map(({ first_seq, last_seq }) => box(first_seq - 1, last_seq)).join(""),
    }),
  ];
}

/** On a square-root scale, so that one long pause does not flatten the rest. @param {Step[]} game */
function thinkingBars(game) {
  const longest = Math.max(1, ...game.map(({ thinkingMs }) => thinkingMs));
  const bars = game.slice(1).map(({ thinkingMs }, before) => {
    const height = Math.max(Math.sqrt(thinkingMs / longest) * BARS_HEIGHT, 1);
    return `M${before + 0.12} ${HEIGHT}v${-height.toFixed(1)}h0.76V${HEIGHT}Z`;
  });
  return svg("path", { class: "plot-bars", d: bars.join("") });
}
