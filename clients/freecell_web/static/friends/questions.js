// Marks what waits in the navigation, and asks about it in toasts.

/** @import { Notices, WaitingRace, WaitingTournament } from "../connection/messages.js" */
/** @import { Child } from "../ui/dom.js" */
import { showWaiting } from "../shell/navigation.js";
import { load, save } from "../shell/storage.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { formatClock } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";
import { toast } from "../ui/toast.js";
import { answerButtons } from "./actions.js";
import {
  challengeAnswers,
  challengeInWords,
  WAITING_IN_WORDS,
  waitingAnswer,
} from "./challenges.js";

useStyles(import.meta.url, "./questions.css");

const REQUEST_SHOWN_MS = 12_000;
const CHALLENGE_SHOWN_MS = 30_000;
/** The requests that this browser has announced, so that each interrupts only once. */
const ANNOUNCED = "announced-requests";

/** By the id of the asking player or of a challenge's race, or by `lobbyKey`. @type {Map<string, HTMLElement>} */
const toasts = new Map();
const lobbyKey = (/** @type {string} */ race) => `lobby:${race}`;
/** A tournament is announced before its start, and again for each round. @param {WaitingTournament} one */
const tournamentKey = ({ tournament, starts_ms, round }) => `${tournament}:${starts_ms}:${round}`;

/** @param {Notices} latest */
export function showQuestions(latest) {
  const { incoming, challenges } = latest;
  const askers = incoming.map(({ id }) => id);
  const waiting = [...askers, ...challenges.map(({ race }) => race)];
  const lobbies = [
    ...latest.waiting.map(({ race }) => lobbyKey(race)),
    ...latest.tournaments.map(tournamentKey),
  ];
  for (const [id, shown] of toasts) {
    if (waiting.includes(id) || lobbies.includes(id)) continue;
    shown.remove();
    toasts.delete(id);
  }
  // The friends page lists them itself.
  if (location.pathname !== "/friends") announce(latest);
  save(ANNOUNCED, askers.length ? askers : null);
  showWaiting("/friends", waiting.length);
  showWaiting("/race", callToLobbies(latest.waiting) + callToTournaments(latest.tournaments));
}

/** Returns how many wait. @param {WaitingRace[]} lobbies */
function callToLobbies(lobbies) {
  const elsewhere = lobbies.filter(({ race }) => location.pathname !== `/race/${race}`);
  for (const lobby of elsewhere.filter(({ race }) => !toasts.has(lobbyKey(race)))) {
    const shown = question(
      lobby.player,
      WAITING_IN_WORDS,
      waitingAnswer(lobby),
      CHALLENGE_SHOWN_MS,
    );
    toasts.set(lobbyKey(lobby.race), shown);
  }
  return elsewhere.length;
}

/** Returns how many wait. @param {WaitingTournament[]} tournaments */
function callToTournaments(tournaments) {
  const path = (/** @type {WaitingTournament} */ one) => `/tournament/${one.tournament}`;
  const elsewhere = tournaments.filter((one) => location.pathname !== path(one));
  for (const one of elsewhere.filter((each) => !toasts.has(tournamentKey(each)))) {
    const begun = one.round ? `wants you for round ${one.round}` : "has opened";
    const words = one.starts_ms ? `starts at ${formatClock(one.starts_ms)}` : begun;
    const answer = linkButton("Go to it", path(one), { kind: "primary", size: "small" });
    const shown = question(one, words, answer, CHALLENGE_SHOWN_MS);
    answer.addEventListener("click", () => shown.remove());
    toasts.set(tournamentKey(one), shown);
  }
  return elsewhere.length;
}

/** @param {Notices} notices */
function announce({ incoming, challenges }) {
  const announced = load(ANNOUNCED) ?? [];
  for (const player of incoming.filter(({ id }) => !announced.includes(id))) {
    const shown = question(player, "wants to be friends", answerButtons(player), REQUEST_SHOWN_MS);
    shown.classList.add("friend-request");
    toasts.set(player.id, shown);
  }
  for (const challenge of challenges.filter(({ race }) => !toasts.has(race))) {
    const [words, answers] = [challengeInWords(challenge), challengeAnswers(challenge)];
    toasts.set(challenge.race, question(challenge.player, words, answers, CHALLENGE_SHOWN_MS));
  }
}

/** @param {{name: string}} subject @param {string} words @param {Child} answers @param {number} ms */
function question({ name }, words, answers, ms) {
  const text = h("p", null, h("b", null, h("bdi", null, name)), ` ${words}`);
  return toast(h("div", { class: "question" }, text, h("div", { class: "row" }, answers)), { ms });
}
