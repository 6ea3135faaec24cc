// The panel that closes a game.

/** @import { GameInfo } from "../connection/messages.js" */
import { DECK } from "../rules/cards.js";
import { celebrate } from "../table/celebrate.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
/** @import { Play } from "./play-view.js" */
import { useStyles } from "../ui/styles.js";
import { mountPanels } from "./panels.js";
import { lastSelection } from "./selector.js";
import { dealPath, gauntletNumber, inRace } from "./titles.js";

useStyles(import.meta.url, "./ending.css");

const DANCE_SEEN_MS = 1800;
const PRESSURES = ["Time", "Par"];

/** @type {Record<string, string>} */
const HEADINGS = { won: "You won", resigned: "You gave up", expired: "Time ran out" };

/** @param {Play} play @param {HTMLElement} [extra] */
export function showEnding({ session, table, frame, signal, referee }, extra) {
  const { game } = session;
  const won = game.status === "won";
  const figures = h(
    "dl",
    { class: "ending-figures numeric" },
    figure("Time", formatDuration(game.elapsed_ms, { tenths: won })),
    figure("Moves", game.moves),
    !won && figure("Home", `${game.home} of ${DECK.length}`),
  );
  if (won) frame.par.then((par) => par !== null && figures.append(figure("Par", par)));
  const more = h("div", { class: "ending-more" }, extra);
  const racing = inRace(game);
  // In a race, bringing every card home is not yet winning.
  const usual = won && racing ? "You finished" : (HEADINGS[game.status] ?? "This game is over");
  const heading = referee?.stoppage()?.heading ?? usual;
  const later = h("span", { class: "until-online" }, " It joins your profile once you are online.");
  const unranked = game.terms.offline
    ? ["Played offline, so unranked.", later]
    : "This game was unranked.";
  const panel = h(
    "section",
    { class: "ending", tabindex: -1, "aria-label": "Result" },
    h("h2", null, heading),
    figures,
    won && !game.ranked && !racing && h("p", { class: "muted" }, unranked),
    more,
    !racing && !gauntletNumber(game) && h("div", { class: "row" }, nextSteps(game)),
  );
  frame.stage.append(panel);
  bringIn(panel, table, won, signal);
  frame.status.set("tip", "");
  frame.status.announce(
    `${heading}: ${counted(game.moves, "move")} in ${formatDuration(game.elapsed_ms)}.`,
  );
  // The panel takes the focus, not a button of it: a spare Enter after the last move does nothing.
  if (!document.querySelector("dialog[open]")) panel.focus({ preventScroll: true });
  mountPanels("result", more, session, signal);
}

/**
 * After a win the panel waits for the cards to fly home and dance, unless a tap or Esc calls it.
 * @param {HTMLElement} panel @param {Play["table"]} table @param {boolean} won @param {AbortSignal} signal
 */
async function bringIn(panel, table, won, signal) {
  // A game that was over when the page opened has nothing more to show.
  if (!table.pace || !table.hasMoved) return;
  const entrance = panel.animate(
    { transform: ["scale(0)", "none"] },
    {
      duration: 250 * table.pace,
      delay: won ? DANCE_SEEN_MS * table.pace : 0,
      easing: "ease-out",
      fill: "backwards",
    },
  );
  if (!won) return;
  entrance.pause();
  await celebrate(table);
  entrance.play();
  const hurry = () => entrance.finish();
  addEventListener("pointerdown", hurry, { signal });
  addEventListener("keydown", ({ key }) => ["Escape", "Tab"].includes(key) && hurry(), { signal });
}

/** @param {string} label @param {string | number} value */
function figure(label, value) {
  const attributes = { class: PRESSURES.includes(label) && "pressure" };
  return h("div", attributes, h("dt", null, label), h("dd", null, value));
}

/** @param {GameInfo} game */
function nextSteps({ id, variant, cells, deal, day, moves }) {
  return [
    linkButton("New deal", dealPath(variant, null, { ...lastSelection(), cells }), {
      kind: "gold",
    }),
    deal && !day && linkButton("Play again", dealPath(variant, deal, { cells })),
    moves > 0 && linkButton("Review", `/game/${id}?review`),
  ];
}
