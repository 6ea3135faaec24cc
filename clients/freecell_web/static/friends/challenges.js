// Answering a challenge, and going back to a lobby in which someone waits.

/** @import { Challenge, WaitingRace } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { GRADES } from "../play/titles.js";
import { isLastOneIn } from "../races/words.js";
import { navigate } from "../shell/router.js";
import { rulesName } from "../site/variant-text.js";
import { button } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { about } from "./actions.js";

const GO = /** @type {const} */ ({ kind: "primary", size: "small", icon: "flag" });

/** @param {Challenge} challenge */
export function challengeInWords({ variant, cells, grade, daily }) {
  const name = rulesName({ variant, cells });
  if (daily) return `challenges you to today’s ${name} daily, as your one ranked attempt`;
  return `challenges you to ${name}${grade ? ` (${GRADES[grade - 1].toLowerCase()})` : ""}`;
}

/** @param {Challenge} challenge */
export function challengeAnswers({ player, race, daily }) {
  // A daily is the one ranked attempt, so its lobby asks once more.
  const accept = () => goToRace(race, { join: !daily });
  const decline = () => connection.request("challenge.decline", { player: player.id });
  return [
    about(player, button("Race", accept, GO)),
    about(player, button("Not now", decline, { size: "small" })),
  ];
}

export const WAITING_IN_WORDS = "has joined the race, and is waiting for you";

/** @param {WaitingRace} waiting */
export function waitingAnswer({ player, race }) {
  const go = () => goToRace(race, { join: false });
  return about(player, button("Go to the race", go, GO));
}

/** It asks first if that means leaving a rated race. @param {string} id @param {{join: boolean}} options */
async function goToRace(id, { join }) {
  const rated = await ratedRace();
  const leaves = rated && rated.race.id !== id;
  if (leaves) {
    const text = isLastOneIn(rated.race, rated.me)
      ? "Your game there ends. That race stays yours, since your opponent left first."
      : "You are still in it. If you leave, you lose it, and rating with it.";
    const question = { title: "Leave your rated race?", text, confirm: "Leave", cancel: "Stay" };
    if (!(await confirmDialog({ ...question, danger: true }))) return;
  }
  // The new race is entered first, so that a refusal there costs nothing here.
  await connection.request(join ? "race.join" : "race.watch", { race: id });
  if (leaves) await connection.request("race.leave", { race: rated.race.id });
  navigate(`/race/${id}`);
}

/** The rated race that the player is still in, if any. */
async function ratedRace() {
  const { races } = await connection.request("races.open");
  for (const race of races.filter(({ rated }) => rated)) {
    const me = race.racers.find(({ player }) => player === connection.player?.id);
    if (me?.status === "waiting" || me?.status === "playing") return { race, me };
  }
  return null;
}
