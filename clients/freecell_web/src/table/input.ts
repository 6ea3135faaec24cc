import type { Player } from "./hand.ts";
import { Hand } from "./hand.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { listenToPointer } from "./pointer.ts";
import type { Table } from "./table.ts";

/** Let a player play at a table until the signal aborts. */
export function takeInput(table: Table, player: Player, signal: AbortSignal) {
  const hand = new Hand(table, player, signal);
  const setLive = (live: boolean) => {
    table.element.role = live ? "application" : "group";
    table.element.tabIndex = live ? 0 : -1;
    for (const part of [...table.cards.values(), ...table.slots.values()]) {
      part.role = live ? "button" : "img";
    }
    hand.release();
  };
  // The class is never removed: that would draw every card anew during the winning move.
  table.element.classList.add("handled");
  setLive(true);
  listenToPointer(hand, signal);
  listenToKeyboard(hand, signal);
  signal.addEventListener("abort", () => setLive(false));
}
