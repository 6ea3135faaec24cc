// The head of a tournament's page: where it stands, and what the visitor can do next.

/** @import { TournamentInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { FollowedTournament } from "./followed-tournament.js" */
import { connection } from "../connection/connection.js";
import { changeName } from "../players/change-name.js";
import { saveFile } from "../players/download.js";
import { linkBox } from "../players/link-box.js";
import { ownName } from "../players/own-name.js";
import { signInForm } from "../players/sign-in.js";
import { live } from "../races/parts.js";
import { every } from "../shell/timers.js";
import { button, linkButton } from "../ui/buttons.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";
import { publicUrl, shareText } from "../ui/share.js";
import { podium } from "./results.js";
import {
  hasPoints,
  localTime,
  resultsText,
  timeToGo,
  tournamentPath,
  tournamentTerms,
} from "./words.js";

const LARGE = /** @type {const} */ ({ kind: "gold", size: "large", icon: "flag" });

/** @param {Page} page @param {FollowedTournament} tournament */
export function stage(page, tournament) {
  const { signal } = page;
  const part = (/** @type {string} */ className) => h("div", { class: className });
  return h(
    "section",
    { class: "felt race-stage tournament-stage stack" },
    live(h("p", { class: "eyebrow" }), tournament, signal, () => tournamentTerms(tournament.info)),
    h(
      "h1",
      null,
      live(h("bdi"), tournament, signal, () => tournament.info.name),
    ),
    live(h("p", { role: "status" }), tournament, signal, () => headline(tournament.info)),
    countdown(page, tournament),
    podium(tournament, signal),
    live(
      part("stack"),
      tournament,
      signal,
      () => situation(tournament),
      (now) => nextStep(tournament, now, signal),
    ),
    live(
      part("row"),
      tournament,
      signal,
      () => [tournament.info.state, tournament.isEntrant],
      () => extras(tournament, signal),
    ),
  );
}

/** @param {TournamentInfo} info */
function headline(info) {
  const { state, phase, starts_ms, ends_ms, deals, rounds, host_name } = info;
  const next = `Round ${rounds.length + 1} of ${deals}`;
  if (info.cancelled) return "This tournament was cancelled.";
  if (state === "finished") return `Finished ${localTime(ends_ms ?? 0)}`;
  if (state === "waiting") {
    if (!starts_ms) return `It starts when \u2068${host_name}\u2069 says.`;
    const opening = `${ends_ms ? "Opens" : "Starts"} ${localTime(starts_ms)}, your time`;
    return ends_ms ? `${opening}, and closes ${localTime(ends_ms)}` : opening;
  }
  if (info.format === "anytime") return `Open until ${localTime(ends_ms ?? 0)}`;
  if (phase === "playing") {
    return `Round ${rounds.length} of ${deals} is being played.${info.pausing ? " A pause follows." : ""}`;
  }
  if (phase === "paused") return `The host has paused. ${next} is next.`;
  if (phase === "deserted") return `${next} waits for an entrant to come.`;
  return info.next_ms ? `${next} begins in` : "Counting the last results";
}

/** It also counts in the tab's title, to call back one who looks elsewhere. @param {Page} page @param {FollowedTournament} tournament */
function countdown({ signal, setTitle }, tournament) {
  const element = h("p", { class: "tournament-clock numeric", role: "timer" });
  let shown = "";
  const tick = () => {
    const { state, phase, name, starts_ms, ends_ms } = tournament.info;
    const next_ms = phase === "deserted" ? null : tournament.info.next_ms;
    const due = state === "waiting" ? starts_ms : state === "running" && (next_ms ?? ends_ms);
    const leftMs = Math.max((due || 0) - connection.now(), 0);
    const seconds = Math.ceil(leftMs / 1000);
    const text = !due ? "" : next_ms ? `${seconds || "Go"}` : timeToGo(leftMs);
    const title = next_ms && seconds ? `Starting in ${seconds}` : name;
    if (shown === text + title) return;
    shown = text + title;
    element.textContent = text;
    setTitle(title);
  };
  every(200, tick, signal);
  tournament.watch(tick, signal);
  return element;
}

/** @param {TournamentInfo} info */
const takesEntrants = ({ format, rounds, deals }) => format !== "live" || rounds.length < deals;

/** @param {FollowedTournament} tournament */
function situation({ info, me, isEntrant, unfinishedGame }) {
  const isLive = info.format === "live";
  return {
    isLive,
    state: info.state,
    isOver: info.cancelled || info.state === "finished",
    isEntrant,
    isRemoved: info.removed.some(({ player }) => player === connection.player?.id),
    mayJoin: takesEntrants(info),
    unfinishedGame,
    nextDeal: (me?.results.indexOf(null) ?? 0) + 1,
    isLeftOut: info.phase === "playing" && !me?.results[info.rounds.length - 1],
    hasNoWinner: info.state === "finished" && !info.cancelled && !hasPoints(info),
    place: info.state === "finished" && !info.cancelled && me && ordinal(me.rank),
    entrants: info.state === "finished" && info.entrants,
  };
}

/** @param {FollowedTournament} tournament @param {ReturnType<typeof situation>} now @param {AbortSignal} signal */
function nextStep(tournament, now, signal) {
  const say = (/** @type {string} */ text) => h("p", null, text);
  if (now.hasNoWinner) return say("Nobody won a deal.");
  if (now.isOver) return now.place && say(`You came ${now.place} of ${now.entrants}.`);
  if (now.isRemoved) return say("The host has removed you. You can still watch.");
  if (!now.isEntrant) return now.mayJoin && joining(tournament, signal);
  const row = (/** @type {HTMLElement} */ action) => h("div", { class: "row" }, action);
  const { unfinishedGame, nextDeal } = now;
  if (unfinishedGame) {
    return row(button("Back to your game", () => tournament.resume(unfinishedGame), LARGE));
  }
  if (now.isLive) {
    if (!now.mayJoin) return now.isLeftOut && say("You were away at the start of the last round.");
    if (now.state === "waiting")
      return say("You are in. Be on this page at the start to get your cards.");
    const when = now.isLeftOut ? "You play from the next round." : "You are in.";
    return say(`${when} Keep this page open to get your cards.`);
  }
  if (now.state === "waiting") return say("You are in.");
  if (!nextDeal) return say("You have played every deal. The standings can still change.");
  return [
    say("You get one go at each deal. Its clock starts with its cards."),
    row(button(`Start deal ${nextDeal}`, () => tournament.play(), LARGE)),
  ];
}

/** @param {FollowedTournament} tournament @param {AbortSignal} signal */
function joining(tournament, signal) {
  const box = h("div", { class: "stack" });
  const offer = () =>
    fill(
      box,
      h("p", null, "Joining as ", ownName(signal)),
      h(
        "div",
        { class: "row" },
        button("Join the tournament", () => tournament.change("tournament.join"), LARGE),
        button("Change name", changeName, { kind: "quiet" }),
      ),
    );
  const { club } = tournament.info;
  if (!club) offer();
  else {
    connection
      .request("club", { club }, { signal, retry: true })
      .then(({ club }) => (club.code ? offer() : fill(box, forMembers(club.name))), offer);
  }
  return box;
}

/** A member who scans the big screen's code may well be a new guest on their phone. @param {string} clubName */
function forMembers(clubName) {
  const how = ". If you are one, sign in on this device. If not, ask a member for the club’s link.";
  const signIn = () => openDialog({ title: "Sign in", content: signInForm() });
  return [
    h("p", null, "This is for the members of ", h("bdi", null, clubName), how),
    h("div", { class: "row" }, button("Sign in", signIn, { kind: "gold" })),
  ];
}

/** @param {FollowedTournament} tournament */
async function withdraw(tournament) {
  const hasPlayed = tournament.me?.results.some(Boolean);
  const again = takesEntrants(tournament.info) ? ", and you can join again" : "";
  const question = {
    title: "Leave this tournament?",
    text: `An unfinished game is given up. Your results stay${again}.`,
    confirm: "Leave",
    danger: true,
  };
  if (!hasPlayed || (await confirmDialog(question))) await tournament.change("tournament.leave");
}

/** @param {FollowedTournament} tournament @param {AbortSignal} signal */
function extras(tournament, signal) {
  const { id, state, starts_ms, cancelled, next, club } = tournament.info;
  const link = publicUrl(tournamentPath(id));
  const download = async (/** @type {"csv" | "ics"} */ format, /** @type {string} */ type) => {
    const { text } = await tournament.ask("tournament.export", { format, site: location.origin });
    // Without the mark, Excel reads names in the computer's old encoding.
    saveFile(`tournament-${id}.${format}`, format === "csv" ? `\ufeff${text}` : text, type);
  };
  const toClub = club && linkButton("The club", `/club/${club}`, { icon: "friends" });
  if (state === "finished") {
    const share = () => shareText(resultsText(tournament.info));
    return [
      !cancelled && button("Share", share, { kind: "gold", icon: "share" }),
      !cancelled && button("CSV", () => download("csv", "text/csv"), { icon: "download" }),
      next && linkButton("Next week’s", tournamentPath(next)),
      toClub || linkButton("New tournament", "/tournament"),
    ];
  }
  const showCode = () => openDialog({ title: "Scan to join", content: linkBox(link), signal });
  return [
    button("Invite", () => shareText(link), { icon: "share" }),
    button("Show a QR code", showCode, { icon: "qr", iconOnly: true }),
    state === "waiting" &&
      starts_ms &&
      button("Add to calendar", () => download("ics", "text/calendar"), { icon: "calendar" }),
    toClub,
    tournament.isEntrant && button("Leave", () => withdraw(tournament), { kind: "quiet" }),
  ];
}
