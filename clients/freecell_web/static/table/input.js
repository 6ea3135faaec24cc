/** @import { Player } from "./hand.js" */
/** @import { Table } from "./table.js" */
import { Hand } from "./hand.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";

/**
 * Let a player play at a table until the signal aborts.
 * @param {Table} table
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function takeInput(table, player, signal) {
  const hand = new Hand(table, player);
  /** @param {boolean} live */
  const setLive = (live) => {
    table.element.role = live ? "application" : "group";
    table.element.tabIndex = live ? 0 : -1;
    for (const part of [...table.cards.values(), ...table.slots.values()]) {
      part.role = live ? "button" : "img";
    }
    hand.release();
  };
  // It stays on afterwards: taking it off would draw every card anew during the winning move.
  table.element.classList.add("handled");
  setLive(true);
  listenToPointer(hand, signal);
  listenToKeyboard(hand, signal);
  signal.addEventListener("abort", () => setLive(false));
}
