// Playing by keyboard: moves typed in notation, or a cursor moved with the arrow keys.

import { piles } from "#rules/board.ts";
import { runAt } from "#rules/choices.ts";
import { keyOf } from "#ui/keys.ts";
import { t } from "#words";
import { Cursor } from "./cursor.ts";
import type { Hand } from "./hand.ts";
import { Typing } from "./typing.ts";

// The prompt is delayed, so that it does not flash between two quick keys.
const HESITATION_MS = 250;

/** Whether a key press is meant for something other than the game. */
export const meantElsewhere = ({ target, defaultPrevented }: KeyboardEvent) =>
  defaultPrevented ||
  Boolean(document.querySelector("dialog[open]")) ||
  (target instanceof Element && target.matches("input, textarea, select"));

export function listenToKeyboard(hand: Hand, signal: AbortSignal) {
  const { table, player } = hand;
  const cursor = new Cursor(table);
  const typing = new Typing();
  let promptTimer = 0;

  function type(key: string) {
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
    table.markCards("typed", run);
    clearTimeout(promptTimer);
    if (!text) player.prompt("");
    else if (text.length > 1) player.prompt(t`${text} … how many cards? Enter moves ${most}`);
    else
      promptTimer = window.setTimeout(() => player.prompt(t`${text} … where to?`), HESITATION_MS);
  }

  function stopTyping() {
    if (!typing.text) return;
    typing.clear();
    showTyped();
  }

  function point(key: string, shift: boolean) {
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
      player.announce(t`Put back.`);
    } else if (key === "x") {
      hand.toggleNeeded();
    } else if ((key === "enter" || key === " ") && focused) {
      if (cursor.visible && shift && cursor.card) hand.sendToBestPlace(cursor.card);
      else if (cursor.visible) hand.choose(cursor.pile, cursor.card);
    } else return false;
    return true;
  }

  function keyDown(event: KeyboardEvent) {
    if (meantElsewhere(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event).toLowerCase();
    if (key !== "shift" && (type(key) || point(key, event.shiftKey))) event.preventDefault();
  }

  function keyUp({ key, target }: KeyboardEvent) {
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
