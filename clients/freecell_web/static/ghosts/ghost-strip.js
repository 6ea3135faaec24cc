// A panel of the play view: the player and the ghosts on one track, from the deal to the win.

/** @import { Ghost } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
/** @import { Runner } from "./ghost-race.js" */
import { solved as solvedOf } from "../rules/progress.js";
import { setting } from "../shell/settings.js";
import { every } from "../shell/timers.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { formatDuration } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";
import { raceAt } from "./ghost-race.js";

useStyles(import.meta.url, "./ghosts.css");

const TICK_MS = 250;

const shown = setting("ghosts", true);

/** @type {Record<string, string>} */
const ROLES = { leader: "Leader", friend: "Friend", clubmate: "Clubmate", median: "Median" };

/** @param {Ghost | null} ghost */
const nameOf = (ghost) => (ghost ? (ghost.role === "best" ? "Your best" : ghost.name) : "You");

/** @param {HTMLElement} element @param {import("../play/session.js").Session} session @param {AbortSignal} signal */
export async function mount(element, session, signal) {
  const request = { game: session.game.id };
  const { ghosts } = await connection.request("ghosts", request, { signal, retry: true });
  if (ghosts.length === 0) return;

  const marks = [null, ...ghosts].map(mark);
  const gap = h("span", { class: "ghost-gap numeric" });
  const list = h("ul", { class: "list ghost-list numeric" });
  const strip = h(
    "button",
    { type: "button", class: "ghost-strip", onclick: open },
    h("span", { class: "ghost-title" }, "Ghosts"),
    h("span", { class: "ghost-track", "aria-hidden": true }, marks),
    gap,
  );

  function show() {
    strip.classList.toggle("over", session.game.status !== "playing");
    const own = solvedOf(session.played.start, session.board);
    const { runners, rival } = raceAt(ghosts, own, session.elapsedMs);
    runners.forEach(({ solved }, index) => {
      marks[index].style.setProperty("--done", String(solved / 100));
    });
    const words = h("span", null, standing(rival, own));
    if (words.textContent !== gap.textContent) fill(gap, [...words.childNodes]);
    if (!list.isConnected) return;
    fill(list, runners.toSorted((one, other) => other.solved - one.solved).map(line));
  }

  function open() {
    openList(list);
    show();
  }

  show();
  // By the clock alone, so that a move's frame has only the move to draw.
  every(TICK_MS, show, signal);
  shown.watch((isShown) => strip.classList.toggle("folded", !isShown), signal);
  element.append(strip);
}

/** How the player stands against a rival: "3% behind Ann". @param {Runner} rival @param {number} own */
function standing({ ghost, solved }, own) {
  if (solved === 100) return [h("bdi", null, nameOf(ghost)), h("b", null, " has finished")];
  const name = h("bdi", null, ghost?.role === "best" ? "your best" : ghost?.name);
  const gap = solved > own ? `${solved - own}% behind ` : `${own - solved}% ahead of `;
  return [h("b", null, solved === own ? "Level with " : gap), name];
}

/** @param {Ghost | null} ghost */
function mark(ghost) {
  const initial = ghost?.role === "best" ? "★" : [...(ghost?.name ?? "")][0]?.toUpperCase();
  return h("span", { class: "ghost-mark", "data-role": ghost?.role ?? "player" }, initial);
}

/** @param {Runner} runner */
function line({ ghost, solved }) {
  const about = ghost && [ROLES[ghost.role], `won in ${formatDuration(ghost.elapsed_ms)}`];
  return h(
    "li",
    null,
    mark(ghost),
    h(
      "span",
      null,
      h("bdi", null, nameOf(ghost)),
      h("small", null, about?.filter(Boolean).join(", ")),
    ),
    `${solved}%`,
  );
}

/** @param {HTMLElement} list */
function openList(list) {
  const about = "Real wins on this deal, each as it stood at the time on your clock.";
  openDialog({
    title: "Ghosts",
    content: [
      h("p", { class: "muted" }, about),
      list,
      toggle("Show them while I play", shown.get(), shown.set),
    ],
  });
}
