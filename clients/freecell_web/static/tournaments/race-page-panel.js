// The tournaments on `/race`: the player's own, and the public ones.

import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { every } from "../shell/timers.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { fetchTournaments, tournamentList } from "./lists.js";

const REFRESH_MS = 15_000;

/** @param {AbortSignal} signal */
export function tournamentsPanel(signal) {
  const lists = loaded(async () => {
    await connection.ready();
    const [own, listed] = await Promise.all([
      fetchTournaments({ player: connection.player?.id }, signal),
      fetchTournaments({}, signal),
    ]);
    const others = listed.filter(({ id }) => !own.some((one) => one.id === id));
    const groups = Object.entries({
      Yours: own,
      "Running now": others.filter(({ state }) => state === "running"),
      Coming: others.filter(({ state }) => state === "waiting"),
      "Lately finished": others.filter(({ state }) => state === "finished"),
    }).filter(([, found]) => found.length);
    if (!groups.length) {
      return h("p", { class: "muted" }, "Several deals and one total, played live or over days.");
    }
    const group = (/** @type {(typeof groups)[0]} */ [title, found]) =>
      h("div", null, h("h3", { class: "eyebrow" }, title), tournamentList(found));
    return h("div", { class: "columns" }, groups.map(group));
  });
  const isSeen = () => !document.hidden && connection.status === "online";
  every(REFRESH_MS, () => isSeen() && lists.refresh().catch(explain), signal);
  const create = linkButton("New tournament", "/tournament", { icon: "trophy" });
  const head = h("div", { class: "row spread" }, h("h2", null, "Tournaments"), create);
  return h("section", { class: "panel stack" }, head, lists);
}
