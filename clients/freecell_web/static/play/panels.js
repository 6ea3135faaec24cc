// What other features add around a table. Each is fetched only when it is wanted, and exports
// `mount(element, session, signal)`; for a watcher, `session` is the game's feed.

/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Session } from "./session.js" */
import { explain } from "../connection/errors.js";
import { h } from "../ui/dom.js";
import { gauntletNumber, inRace } from "./titles.js";

/**
 * @typedef {object} Panel
 * @property {"strip" | "crowd" | "result"} slot
 * @property {(game: GameInfo, playing: boolean) => boolean} wanted
 * @property {() => Promise<{mount: (element: HTMLElement, session: any, signal: AbortSignal) => unknown}>} load
 */

/** @type {Panel[]} */
const PANELS = [
  {
    slot: "strip",
    wanted: (game, playing) =>
      playing && game.terms.help !== "forbidden" && game.origin !== "position",
    load: () => import("../ghosts/ghost-strip.js"),
  },
  { slot: "crowd", wanted: () => true, load: () => import("../friends/audience.js") },
  {
    slot: "result",
    wanted: (game, playing) =>
      playing && (game.status === "won" ? game.ranked || !!game.day : game.ranked && !!game.day),
    load: () => import("../leaderboards/outcome.js"),
  },
  {
    slot: "result",
    wanted: (game, playing) => playing && gauntletNumber(game) > 0,
    load: () => import("../gauntlet/after-game.js"),
  },
  {
    slot: "result",
    wanted: (game, playing) => playing && game.status === "won" && !inRace(game),
    load: () => import("../players/securing.js"),
  },
];

/**
 * @param {Panel["slot"]} slot
 * @param {HTMLElement} parent
 * @param {Session | Feed} source
 * @param {AbortSignal} signal
 */
export function mountPanels(slot, parent, source, signal) {
  // The server knows nothing of a game that was begun offline.
  if (source.game.terms.offline) return;
  for (const panel of PANELS) {
    if (panel.slot !== slot || !panel.wanted(source.game, "act" in source)) continue;
    const element = parent.appendChild(h("div"));
    // A panel is an extra: when one fails, the game goes on without it.
    panel
      .load()
      .then(({ mount }) => signal.aborted || mount(element, source, signal))
      .catch(explain);
  }
}
