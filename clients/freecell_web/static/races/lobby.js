/** @import { RacerInfo, RemovedPlayer } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { FollowedRace } from "./followed-race.js" */

import { connection } from "../connection/connection.js";
import { about } from "../friends/actions.js";
import { callFriendsButton } from "../friends/calling.js";
import { reactionBubbles, reactionButtons } from "../play/reactions.js";
import { changeName } from "../players/change-name.js";
import { linkBox } from "../players/link-box.js";
import { ownName } from "../players/own-name.js";
import { navigate } from "../shell/router.js";
import { every } from "../shell/timers.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { playerLink } from "../ui/player-link.js";
import { publicUrl, shareText } from "../ui/share.js";
import { botAdder, live, screenLink } from "./parts.js";
import { isLastOneIn, isOut, raceTerms, raceTitle } from "./words.js";

/** @param {Page} page @param {FollowedRace} race */
export function showLobby(page, race) {
  const { root, signal } = page;
  const { rated, source } = race.info;
  const situation = () => ({
    counting: race.info.state === "countdown",
    joined: Boolean(race.me),
    ending: ending(race),
    hosts: race.isHost,
    alone: race.info.racers.length < 2,
    host: race.info.racers.find((racer) => racer.player === race.info.host)?.name,
  });
  const stage = h(
    "section",
    { class: "felt race-stage stack" },
    live(h("p", { class: "eyebrow" }), race, signal, () => raceTerms(race.info)),
    h("h1", null, raceTitle(race.info)),
    countdown(page, race),
    live(h("div", { class: "stack" }), race, signal, situation, (now) =>
      nextStep(race, now, signal),
    ),
    source === "daily" && h("p", { class: "muted" }, "This is each racer’s one ranked attempt."),
  );
  const mayArrange = () => race.isHost && race.info.state === "waiting";
  const racers = h(
    "section",
    { class: "panel stack" },
    live(h("h2"), race, signal, () => counted(race.info.racers.length, "racer")),
    live(
      h("ul", { class: "list race-roster" }),
      race,
      signal,
      () => {
        const { racers, removed, host } = race.info;
        return { racers, removed, host, arranges: mayArrange() };
      },
      ({ racers, removed, arranges }) => [
        racers.map((racer) => entry(race, racer, arranges)),
        arranges && removed.map((one) => removedEntry(race, one)),
      ],
    ),
    source !== "daily" &&
      live(
        h("div", { class: "race-bot" }),
        race,
        signal,
        mayArrange,
        (may) => may && botAdder((bot) => race.change("race.add_bot", bot)),
      ),
    h(
      "div",
      { class: "race-chatter" },
      reactionButtons(race),
      reactionBubbles(race, signal),
      screenLink(`/race/${race.id}`),
    ),
  );
  if (!rated) stage.append(invitation(race, signal));
  fill(root, h("div", { class: "race-lobby" }, stage, racers));
}

/** What has settled the visitor's part in the race before its go, if anything has. @param {FollowedRace} race */
function ending({ info, me, isRemoved }) {
  if (isRemoved) return "The host has removed you from this race. You can still watch it.";
  if (me && isOut(me)) return "You have left this race.";
  return info.rated && isLastOneIn(info, me) ? "Your opponent has left. The race is yours." : "";
}

/**
 * @param {FollowedRace} race
 * @param {{counting: boolean, joined: boolean, ending: string, hosts: boolean, alone: boolean, host?: string}} now
 * @param {AbortSignal} signal
 */
function nextStep(race, { counting, joined, ending, hosts, alone, host }, signal) {
  if (ending) return h("p", { role: "status" }, ending);
  if (counting) {
    return h("p", null, joined ? "Keep this page in view to get your cards." : "Here they go.");
  }
  const large = /** @type {const} */ ({ kind: "gold", size: "large", icon: "flag" });
  if (!joined) {
    return [
      h("p", null, "Joining as ", ownName(signal)),
      h(
        "div",
        { class: "row" },
        button("Join the race", () => race.join(), large),
        button("Change name", changeName, { kind: "quiet" }),
      ),
    ];
  }
  const start = button("Start the race", () => race.change("race.start"), large);
  start.disabled = alone;
  const leave = () => race.ask("race.leave").then(() => navigate("/race"));
  const hostsTask = alone ? "Waiting for someone to race." : "Start when everyone is ready.";
  return [
    h("p", null, hosts ? hostsTask : ["Waiting for ", h("bdi", null, host), " to start."]),
    h(
      "div",
      { class: "row" },
      hosts && start,
      !race.info.rated && callFriendsButton(race),
      button("Leave", leave, { kind: "quiet" }),
    ),
  ];
}

/** It also counts in the tab's title, to call back one who looks elsewhere. @param {Page} page @param {FollowedRace} race */
function countdown({ signal, setTitle }, race) {
  const element = h("p", { class: "race-countdown numeric", role: "status" });
  const tick = () => {
    const { starts_ms } = race.info;
    const seconds = starts_ms && Math.max(Math.ceil((starts_ms - connection.now()) / 1000), 0);
    const text = seconds === null ? "" : `${seconds || "Go"}`;
    if (element.textContent !== text) element.textContent = text;
    setTitle(seconds ? `Starting in ${seconds}` : raceTitle(race.info));
  };
  every(100, tick, signal);
  race.watch(tick, signal);
  return element;
}

/** @param {FollowedRace} race @param {AbortSignal} signal */
function invitation(race, signal) {
  const link = publicUrl(`/race/${race.id}`);
  const text = h("input", { readonly: true, value: link, "aria-label": "Link to this race" });
  text.onfocus = () => text.select();
  const share = button("Invite", () => shareText(link), { icon: "share" });
  const showCode = () => openDialog({ title: "Scan to join", content: linkBox(link), signal });
  const code = button("Show a QR code", showCode, { icon: "qr", iconOnly: true });
  return h("div", { class: "race-link" }, text, share, code);
}

/** @param {FollowedRace} race @param {RacerInfo} racer @param {boolean} arranges */
function entry(race, racer, arranges) {
  const { player, name, connected, rating } = racer;
  const ready = racer.ready && !isOut(racer);
  const unready = isOut(racer) ? "Left" : connected ? "Not ready" : "Away";
  const isMe = racer === race.me;
  const remove = () => race.change("race.remove", { player });
  const notes = [isMe && "you", !race.info.rated && player === race.info.host && "host", rating];
  return h(
    "li",
    null,
    h(
      "span",
      { class: "race-who" },
      playerLink(racer),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    h("span", { class: ["badge", ready && "good"] }, ready ? "Ready" : unready),
    arranges &&
      !isMe &&
      button(`Remove ${name}`, remove, {
        kind: "quiet",
        size: "small",
        icon: "close",
        iconOnly: true,
      }),
  );
}

/** @param {FollowedRace} race @param {RemovedPlayer} removed */
function removedEntry(race, removed) {
  const readmit = () => race.change("race.readmit", { player: removed.player });
  return h(
    "li",
    null,
    h("span", { class: "race-who" }, h("bdi", null, removed.name), h("small", null, "removed")),
    about(removed, button("Let back", readmit, { size: "small" })),
  );
}
