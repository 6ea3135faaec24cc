import { connection } from "../connection/connection.js";
import { h } from "../ui/dom.js";

/** The visitor's own name, which follows a change. @param {AbortSignal} signal */
export function ownName(signal) {
  const name = h("bdi", null, connection.lastPlayer?.name ?? "a guest");
  connection.onPlayer((player) => name.replaceChildren(player.name), signal);
  return h("strong", null, name);
}
