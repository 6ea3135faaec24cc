// The gauntlet's part of the panel that closes a game: on to the next deal, or the end of the run.

/** @import { GameInfo, Gauntlet } from "../connection/messages.js" */
import { winsInRun } from "../play/titles.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { loaded } from "../ui/loaded.js";
import { useStyles } from "../ui/styles.js";
import { dealButton, fetchGauntlet, gauntletPath, lookBack, nextInWords } from "./run.js";

useStyles(import.meta.url, "./gauntlet.css");

/** @param {HTMLElement} element @param {{game: GameInfo}} session @param {AbortSignal} signal */
export function mount(element, { game }, signal) {
  const render = async () => {
    const gauntlet = await fetchGauntlet(game.variant, signal);
    const goesOn = game.status === "won" && gauntlet.number > 1;
    const parts = goesOn ? onward(game, gauntlet, signal) : ended(game, gauntlet);
    return h("div", { class: "stack gauntlet-after" }, parts);
  };
  element.append(loaded(render));
}

/** @param {GameInfo} game @param {Gauntlet} gauntlet @param {AbortSignal} signal */
function onward({ variant }, gauntlet, signal) {
  const inRow = h("strong", null, `${counted(gauntlet.wins + gauntlet.held, "win")} in a row. `);
  return [
    h("p", null, inRow, nextInWords(gauntlet)),
    h(
      "div",
      { class: "row" },
      dealButton("Next deal", variant, gauntlet, signal),
      linkButton("Take a break", "/"),
    ),
  ];
}

/** @param {GameInfo} game @param {Gauntlet} gauntlet */
function ended(game, { longest, ended_by }) {
  const wins = game.status === "won" ? "" : ` at ${counted(winsInRun(game), "win")}`;
  return [
    h(
      "p",
      null,
      h("strong", null, `Your run has ended${wins}. `),
      longest > 0 && `Your longest is ${longest}.`,
    ),
    h(
      "div",
      { class: "row" },
      linkButton("New run", gauntletPath(game.variant), { kind: "gold" }),
      // The server tells a deal's number only once its game is over.
      lookBack(ended_by?.id === game.id ? ended_by : game),
    ),
  ];
}
