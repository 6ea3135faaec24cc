/** @import { RacerInfo } from "../connection/messages.js" */
/** @import { FollowedRace } from "./followed-race.js" */
import { fill, h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { inOrder, score } from "./words.js";

useStyles(import.meta.url, "./standings.css");

/** Everyone's progress as bars, the leader first. @param {FollowedRace} race @param {AbortSignal} signal */
export function standings(race, signal) {
  const list = h("ol", { class: "race-standings numeric", "aria-label": "Standings", tabindex: 0 });
  /** Kept from one update to the next, so that bars grow smoothly. @type {Map<string, HTMLElement>} */
  const rows = new Map();
  race.watch(() => {
    const racers = inOrder(race.info).filter((racer) => racer.game);
    for (const [index, racer] of racers.entries()) {
      const row = rows.get(racer.player) ?? h("li", { class: racer === race.me && "mine" });
      rows.set(racer.player, row);
      draw(row, racer, racer.place ?? (racer.hidden ? "–" : index + 1));
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    }
    while (list.children.length > racers.length) list.lastChild?.remove();
  }, signal);
  return list;
}

/** @param {HTMLElement} row @param {RacerInfo} racer @param {number | string} place */
function draw(row, racer, place) {
  const { name, bot, status, connected, solved } = racer;
  const note = bot ? "bot" : status === "playing" && !connected && "away";
  row.dataset.status = status;
  row.style.setProperty("--solved", `${solved}%`);
  fill(
    row,
    h("span", { class: "race-place" }, place),
    h("bdi", null, name),
    note && h("small", null, note),
    h("span", { class: "race-score" }, score(racer)),
  );
}
