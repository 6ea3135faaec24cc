// Asks a guest who has something to lose to choose a password. Each is asked once.

/** @import { OwnClub, Statistics } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { load, save } from "../shell/storage.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./securing.css");

/** Holds the id of the player who needs no more asking. */
const SETTLED_KEY = "asked-to-secure";
const FEWEST_STREAK_DAYS = 2;
const FEWEST_WINS = 5;

/** As a panel of the play view. @param {HTMLElement} element @param {{game: {id: string}}} session @param {AbortSignal} signal */
export async function mount(element, { game }, signal) {
  if (isSettled()) return;
  const options = { signal, retry: true };
  await connection.request("result", { game: game.id }, options); // waits until the win is counted
  const [{ statistics }, { clubs }] = await Promise.all([
    connection.request("profile", {}, options),
    connection.request("clubs", {}, options),
  ]);
  await askToSecure(element, statistics, clubs, signal);
}

/** @param {HTMLElement} element @param {Statistics[]} statistics @param {OwnClub[]} clubs @param {AbortSignal} signal */
export async function askToSecure(element, statistics, clubs, signal) {
  const stake = atStake(statistics, clubs);
  if (!stake || isSettled()) return;
  const { claimed, player } = await connection.request("account", {}, { signal, retry: true });
  save(SETTLED_KEY, player.id);
  if (claimed) return;
  const text = [
    h("strong", null, `Keep your ${stake}. `),
    "A guest’s record is lost with this browser’s data.",
  ];
  const actions = [
    linkButton("Choose a password", "/account", { size: "small" }),
    button("No thanks", () => fill(element), { kind: "quiet", size: "small" }),
  ];
  fill(
    element,
    h(
      "div",
      { class: "notice row securing" },
      h("p", null, text),
      h("div", { class: "row" }, actions),
    ),
  );
}

const isSettled = () => load(SETTLED_KEY) === connection.player?.id;

/** @param {Statistics[]} statistics @param {OwnClub[]} clubs */
function atStake(statistics, clubs) {
  const streak = Math.max(0, ...statistics.map((one) => one.daily_streak));
  const wins = statistics.reduce((sum, one) => sum + one.won, 0);
  if (streak >= FEWEST_STREAK_DAYS) return `${streak}-day streak`;
  if (clubs.some(({ role, size }) => role === "organiser" && size > 1)) return "club";
  if (clubs.some(({ points }) => points)) return "place in your club";
  return wins >= FEWEST_WINS ? `${wins} wins` : null;
}
