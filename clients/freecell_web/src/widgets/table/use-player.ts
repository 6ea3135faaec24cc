import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "#table/hand.ts";
import { takeInput } from "#table/input.ts";
import type { Table } from "#table/table.ts";

/** Have a table report the moves made on it, by pointer or keyboard, while there is a player. */
export function usePlayer(table: Table | undefined, player: Player | null) {
  const latest = useRef(player);
  latest.current = player;
  useLayoutEffect(() => {
    if (!table || !player) return;
    const turn = new AbortController();
    const forward = (call: keyof Player) => (text: string) => latest.current?.[call](text);
    const forwarding = {
      play: forward("play"),
      refuse: forward("refuse"),
      announce: forward("announce"),
      prompt: forward("prompt"),
    };
    takeInput(table, forwarding, turn.signal);
    return () => turn.abort();
  }, [table, !player]);
}
