// Mouse, pen and finger: a press becomes a tap, a drag, or a look at a buried card.

/** @import { Spot } from "./aim.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Point } from "./layout.js" */
import { leadsRun } from "../rules/choices.js";
import { spotAt } from "./aim.js";
import { Drag } from "./drag.js";
import { distance, Taps } from "./taps.js";

const HOLD_MS = 280;
// A click this soon after a release is that same release.
const ECHO_MS = 50;
const DRAG_DISTANCE = 5;
// A press that slips no further than this, and stays on its pile, is still a tap.
const SLIP_DISTANCE = 14;

/**
 * @typedef {object} Press
 * @property {number} id The pointer's.
 * @property {Point} start
 * @property {Spot | null} spot
 * @property {number} timer
 * @property {boolean} looks Whether it only looks at a card, and will not move it.
 * @property {Drag | null} drag
 */

/** @param {Hand} hand @param {AbortSignal} signal */
export function listenToPointer(hand, signal) {
  const { table } = hand;
  const { element } = table;
  const taps = new Taps(hand);
  /** @type {Press | null} */
  let press = null;
  let releasedAt = Number.NEGATIVE_INFINITY;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (press && !event.isPrimary) return;
    cancel();
    const start = pointOf(event);
    const spot = spotAt(table, start);
    const looks = event.button !== 0;
    const timer = window.setTimeout(peek, looks ? 0 : HOLD_MS);
    press = { id: event.pointerId, start, spot, timer, looks, drag: null };
  }

  function peek() {
    const card = press?.spot?.card;
    if (!press || !card) return;
    table.mark("peeked", [table.card(card)]);
    press.looks ||= !hand.held && !leadsRun(table.board, card);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (press?.id !== event.pointerId || press.looks) return;
    const point = pointOf(event);
    const card = press.spot?.card;
    // With a run in hand, a slip on its destination must not pick up that card instead.
    const far = distance(point, press.start) > (hand.held ? SLIP_DISTANCE : DRAG_DISTANCE);
    if (!press.drag && card && far) {
      clearTimeout(press.timer);
      table.mark("peeked");
      if (hand.pick(card)) press.drag = new Drag(hand, card, press.start);
      else press.looks = true;
    }
    press.drag?.follow(point);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (press?.id !== event.pointerId) return;
    releasedAt = event.timeStamp;
    move(event);
    const { drag, spot, start, looks } = press;
    finish();
    if (drag && !(drag.atSource && distance(pointOf(event), start) <= SLIP_DISTANCE)) {
      taps.forget();
      return drag.drop();
    }
    drag?.cancel();
    const touch = event.pointerType === "touch";
    if (!looks) taps.take(spot, { point: start, time: event.timeStamp, touch });
  }

  function finish() {
    clearTimeout(press?.timer);
    table.mark("peeked");
    press = null;
  }

  function cancel() {
    press?.drag?.cancel();
    finish();
  }

  /** Assistive technology clicks an element without pointing at it. @param {MouseEvent} event */
  function click({ detail, target, timeStamp }) {
    const clicked = target instanceof Element && target.closest("[data-card], [data-slot]");
    if (detail || timeStamp - releasedAt < ECHO_MS || !(clicked instanceof HTMLElement)) return;
    const { card = null, pile, slot } = clicked.dataset;
    hand.choose(pile ?? slot ?? "", card);
  }

  element.addEventListener("pointerdown", down, { signal });
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", up, { signal });
  window.addEventListener("pointercancel", cancel, { signal });
  element.addEventListener("click", click, { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  // Whatever `touch-action` says, a touch that is not claimed makes Safari zoom on a double tap,
  // and makes Chromium take a quick drag for a fling, which the next tap anywhere only stops.
  element.addEventListener("touchmove", claim, { signal, passive: false });
  element.addEventListener("touchend", claim, { signal });
  table.addEventListener("move", cancel, { signal });
  table.addEventListener("layout", () => press?.drag?.resume(), { signal });
  signal.addEventListener("abort", cancel);
}

/** @param {TouchEvent} event */
function claim(event) {
  if (event.cancelable) event.preventDefault();
}
