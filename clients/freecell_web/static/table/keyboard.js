// Playing by keyboard: moves typed in notation, or a cursor moved with the arrow keys.

/** @import { Hand } from "./hand.js" */
import { piles } from "../rules/board.js";
import { runAt } from "../rules/choices.js";
import { Cursor } from "./cursor.js";
import { Typing } from "./typing.js";

// One who types a move at a go needs no prompt flashing between its two keys.
const HESITATION_MS = 250;

/** Whether a key press is meant for something other than the game. @param {KeyboardEvent} event */
export const meantElsewhere = ({ target, defaultPrevented }) =>
  defaultPrevented ||
  Boolean(document.querySelector("dialog[open]")) ||
  (target instanceof Element && target.matches("input, textarea, select"));

/** @param {Hand} hand @param {AbortSignal} signal */
export function listenToKeyboard(hand, signal) {
  const { table, player } = hand;
  const cursor = new Cursor(table);
  const typing = new Typing();
  let promptTimer = 0;

  /** @param {string} key */
  function type(key) {
    const taken = typing.take(table.board, key);
    if (!taken) return false;
    // With the focus here and no cursor, a spare Enter or space finds nothing to press.
    if (document.activeElement !== table.element) table.element.focus({ preventScroll: true });
    table.element.classList.add("typed-at");
    cursor.show(false);
    hand.release();
    showTyped();
    if (taken !== true) player.play(taken);
    return true;
  }

  function showTyped() {
    const { text, most } = typing;
    const source = text.charAt(0);
    const run = piles(table.board).includes(source) ? runAt(table.board, source) : [];
    table.mark(
      "typed",
      run.map((card) => table.card(card)),
    );
    const wanted = text.length > 1 ? `how many cards? Enter moves ${most}` : "where to?";
    const prompt = () => player.prompt(text && `${text} … ${wanted}`);
    clearTimeout(promptTimer);
    if (text.length === 1) promptTimer = window.setTimeout(prompt, HESITATION_MS);
    else prompt();
  }

  function stopTyping() {
    if (!typing.text) return;
    typing.clear();
    showTyped();
  }

  /** @param {string} key @param {boolean} shift */
  function point(key, shift) {
    const focused = document.activeElement === table.element;
    if (key.startsWith("arrow") && (focused || document.activeElement?.matches("body, button"))) {
      stopTyping();
      const step = key === "arrowleft" || key === "arrowup" ? -1 : 1;
      const wasVisible = cursor.visible;
      table.element.focus({ preventScroll: true });
      if (!wasVisible) cursor.show(true);
      else if (key === "arrowleft" || key === "arrowright") cursor.across(step);
      else cursor.along(step, Boolean(hand.held));
    } else if (key === "escape" && hand.held) {
      hand.release();
      player.announce("Put back.");
    } else if (key === "x") {
      hand.toggleNeeded();
    } else if ((key === "enter" || key === " ") && focused) {
      if (cursor.visible && shift && cursor.card) hand.sendToBestPlace(cursor.card);
      else if (cursor.visible) hand.choose(cursor.pile, cursor.card);
    } else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function keyDown(event) {
    if (meantElsewhere(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key !== "shift" && (type(key) || point(key, event.shiftKey))) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function keyUp({ key, target }) {
    if (key === "Tab" && target === table.element) cursor.show(true);
  }

  function putAway() {
    cursor.show(false);
    stopTyping();
  }

  document.addEventListener("keydown", keyDown, { signal });
  document.addEventListener("keyup", keyUp, { signal });
  table.element.addEventListener("pointerdown", putAway, { signal });
  table.element.addEventListener("blur", putAway, { signal });
  table.addEventListener("move", stopTyping, { signal });
  signal.addEventListener("abort", putAway);
}
