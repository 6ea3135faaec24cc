// An entrant's own table.

/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Referee } from "../play/play-view.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { FollowedTournament } from "./followed-tournament.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { mountPlay } from "../play/play-view.js";
import { reactionBubbles, reactionMenu } from "../play/reactions.js";
import { tournamentOf } from "../play/titles.js";
import { FollowedRace } from "../races/followed-race.js";
import { live, timeLeft } from "../races/parts.js";
import { standings } from "../races/standings.js";
import { every, sleep } from "../shell/timers.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, ordinal } from "../ui/format.js";
import { hasPoints, timeToGo } from "./words.js";

/** How long the last to finish a round sees their result, before the standings take its place. */
const RESULT_SEEN_MS = 4000;
const CLOSING_NOTICE_MS = 10 * 60_000;

/** @param {Page} page @param {FollowedTournament} tournament @param {GameInfo} game @param {() => void} leave Goes to the overview. */
export async function showPlaying(page, tournament, game, leave) {
  const { signal } = page;
  const deal = tournamentOf(game)?.deal ?? 1;
  const side = game.race ? roundSide(game.race, signal) : undefined;
  const result = h(
    "div",
    { class: "race-ending stack" },
    live(h("p", { class: "race-outcome", role: "status" }), tournament, signal, () =>
      outcome(tournament, deal),
    ),
    live(
      h("div", { class: "row" }),
      tournament,
      signal,
      () => ({ next: hasNext(tournament, deal), racing: tournament.info.phase === "playing" }),
      ({ next, racing }) => [
        next && button(`Start deal ${deal + 1}`, () => tournament.play(), { kind: "gold" }),
        button(racing ? "Watch the others" : "Standings", leave, next ? {} : { kind: "gold" }),
      ],
    ),
  );
  await mountPlay(page, game, { side, result, referee: refereeOf(tournament) });

  let isLeaving = false;
  tournament.watch(async () => {
    const { phase, rounds } = tournament.info;
    // The cards can come a moment before the news of their round.
    const isRoundOver = rounds.length > deal || (rounds.length === deal && phase !== "playing");
    if (isLeaving || !isRoundOver) return;
    isLeaving = true;
    await sleep(RESULT_SEEN_MS);
    if (!signal.aborted) leave();
  }, signal);
}

/** The cards do not wait for this. @param {string} id @param {AbortSignal} signal */
function roundSide(id, signal) {
  const side = h("div", { class: "race-side" });
  FollowedRace.follow(id, signal).then((race) => {
    const tools = h(
      "div",
      { class: "race-side-tools" },
      timeLeft(race, signal),
      reactionMenu(race),
    );
    fill(side, standings(race, signal), tools, reactionBubbles(race, signal));
  }, explain);
  return side;
}

/** @param {FollowedTournament} tournament @param {number} deal */
const hasNext = ({ info, isEntrant }, deal) =>
  info.format === "anytime" && info.state === "running" && isEntrant && deal < info.deals;

/** @param {FollowedTournament} tournament @param {number} deal */
function outcome({ info, me }, deal) {
  const result = me?.results[deal - 1];
  if (!me || !result || result.status === "playing" || info.cancelled) return "";
  const mayChange = result.points > 50 && info.format === "anytime" && info.state === "running";
  return [
    `${counted(result.points, "point")} for this deal${mayChange ? ", unless someone is faster" : ""}.`,
    hasPoints(info)
      ? `You are ${ordinal(me.rank)} of ${info.entrants.toLocaleString("en")}, with ${counted(me.points, "point")}.`
      : "Nobody has scored.",
  ].join("\n");
}

/** @param {FollowedTournament} tournament @returns {Referee} */
function refereeOf(tournament) {
  // A cancelled tournament's `ends_ms` becomes the moment of its cancelling.
  const { limit_ms, ends_ms } = tournament.info;
  const deadlineMs = (/** @type {GameInfo} */ game) => ends_ms ?? game.started_ms + (limit_ms ?? 0);
  let wasEndedEarly = false;

  /** @type {Referee["stoppage"]} */
  function stoppage() {
    const what = tournament.info.cancelled ? "cancelled the tournament" : "ended this game";
    return wasEndedEarly ? { heading: "Ended by the host", cause: `The host has ${what}.` } : null;
  }

  /** @type {Referee["notice"]} */
  function notice({ live: isLive, game }) {
    wasEndedEarly =
      game.status === "expired" && game.started_ms + game.elapsed_ms < deadlineMs(game);
    const leftMs = (tournament.info.ends_ms ?? Infinity) - connection.now();
    if (!isLive || connection.status !== "online") return "";
    if (!game.ranked) return "You have seen these cards before, so this deal cannot score.";
    return leftMs < CLOSING_NOTICE_MS ? `The tournament closes in ${timeToGo(leftMs)}.` : "";
  }

  return {
    notice,
    givingUp: () => "You will score nothing for this deal, and cannot play it again.",
    stoppage,
    watch(show, signal) {
      tournament.watch(show, signal);
      if (tournament.info.format === "anytime") every(1000, show, signal);
    },
  };
}
