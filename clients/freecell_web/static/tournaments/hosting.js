// What the host can do.

/** @import { FollowedTournament } from "./followed-tournament.js" */
import { about } from "../friends/actions.js";
import { botAdder, live } from "../races/parts.js";
import { button } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { section } from "../ui/section.js";

/** @param {FollowedTournament} tournament @param {AbortSignal} signal */
export function hostPanel(tournament, signal) {
  const read = () => {
    const { may_host, state, cancelled, phase, pausing, rounds, removed, entrants } =
      tournament.info;
    const isEmpty = !entrants;
    const round = rounds.length;
    return (
      may_host &&
      !cancelled &&
      state !== "finished" && { state, phase, pausing, round, removed, isEmpty }
    );
  };
  return live(
    h("div", { class: "tournament-part" }),
    tournament,
    signal,
    read,
    (now) => now && section("Hosting", controls(tournament), { panel: true }),
  );
}

/** @param {FollowedTournament} tournament */
function controls(tournament) {
  const { format, state, phase, pausing, rounds, deals, removed, entrants } = tournament.info;
  const isLive = format === "live";
  const hasMoreRounds = isLive && rounds.length < deals;
  const start = button(
    isLive ? "Start now" : "Open now",
    () => tournament.change("tournament.start"),
    {
      kind: "primary",
      icon: "play",
    },
  );
  start.disabled = isLive && !entrants;
  const pause = () => tournament.change("tournament.pause", { paused: !pausing });
  const pauseLabel = phase === "playing" ? "Pause after this round" : "Pause";
  return [
    h(
      "div",
      { class: "row" },
      state === "waiting" && start,
      state === "running" &&
        hasMoreRounds &&
        (pausing
          ? button("Go on", pause, { kind: "primary", icon: "play" })
          : button(pauseLabel, pause, { icon: "pause" })),
      phase === "playing" && button("End the round", () => endRound(tournament)),
      button("Cancel the tournament", () => cancel(tournament)),
    ),
    hasMoreRounds &&
      h(
        "div",
        { class: "race-bot" },
        botAdder((bot) => tournament.change("tournament.add_bot", bot)),
      ),
    removed.length > 0 &&
      h(
        "ul",
        { class: "list" },
        removed.map((one) => removedEntry(tournament, one)),
      ),
  ];
}

/** @param {FollowedTournament} tournament @param {{player: string, name: string}} entrant */
export function removeButton(tournament, { player, name }) {
  const remove = async () => {
    const text =
      "Their results leave the standings, and they cannot join again unless you let them back.";
    const question = { title: `Remove ${name}?`, text, confirm: "Remove", danger: true };
    if (await confirmDialog(question)) await tournament.change("tournament.remove", { player });
  };
  return button(`Remove ${name}`, remove, {
    kind: "quiet",
    size: "small",
    icon: "close",
    iconOnly: true,
  });
}

/** @param {FollowedTournament} tournament @param {{player: string, name: string}} removed */
function removedEntry(tournament, removed) {
  const readmit = () => tournament.change("tournament.readmit", { player: removed.player });
  return h(
    "li",
    null,
    h("span", { class: "race-who" }, h("bdi", null, removed.name), h("small", null, "removed")),
    about(removed, button("Let back", readmit, { size: "small" })),
  );
}

/** @param {FollowedTournament} tournament */
async function endRound(tournament) {
  const round = tournament.info.rounds.length;
  const text = "Those who are still playing score nothing for this deal.";
  const question = { title: `End round ${round}?`, text, confirm: "End it", danger: true };
  if (await confirmDialog(question)) await tournament.change("tournament.end_round", { round });
}

/** @param {FollowedTournament} tournament */
async function cancel(tournament) {
  const repeats = tournament.info.weekly ? " It will not be held again next week." : "";
  const agreed = await confirmDialog({
    title: "Cancel this tournament?",
    text: `It ends at once, with no winner.${repeats}`,
    confirm: "Cancel the tournament",
    cancel: "Keep it",
    danger: true,
  });
  if (agreed) await tournament.change("tournament.cancel");
}
