/** @import { FriendList, Relation } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { reportPlayerButton } from "../fair-play/report.js";
import { h } from "../ui/dom.js";
import { refill } from "../ui/refill.js";
import { answerButtons, challengeButton, changeButton, moreButton, watchLink } from "./actions.js";
import { watchFriends } from "./friend-list.js";

/** The friend buttons of another player's profile. @param {string} player @param {AbortSignal} signal */
export async function relationButtons(player, signal) {
  const element = h("div", { class: "row" });
  let shown = "";
  /** @param {Relation} now */
  const show = ({ player, relation, may_watch }) => {
    shown = relation;
    /** @type {Record<string, import("../ui/dom.js").Child>} */
    const particular = {
      none: changeButton("Add friend", player, { kind: "primary", icon: "plus" }, show),
      outgoing: [badge("Request sent"), changeButton("Cancel request", player, {}, show)],
      incoming: [badge("Wants to be friends"), answerButtons(player, show)],
      friend: [badge("Friend"), challengeButton(player)],
      blocked: [badge("Blocked", "bad"), changeButton("Unblock", player, {}, show)],
    };
    refill(element, [
      particular[relation],
      may_watch && watchLink(player),
      relation === "blocked"
        ? reportPlayerButton(player.id, { size: "small" })
        : moreButton(player, relation === "friend", show),
    ]);
  };
  const read = async () =>
    show(await connection.request("relation", { player }, { signal, retry: true }));
  await read();
  // The other player's answer, or a change in another tab, comes as a change of the lists.
  watchFriends(
    (lists) => relationIn(lists, player) !== shown && read().catch(explain),
    signal,
  ).catch(explain);
  return element;
}

/** @param {FriendList} lists @param {string} player */
function relationIn({ friends, incoming, outgoing, blocked }, player) {
  const lists = Object.entries({ blocked, friend: friends, incoming, outgoing });
  return lists.find(([, list]) => list.some(({ id }) => id === player))?.[0] ?? "none";
}

/** @param {string} text */
const badge = (text, kind = "good") => h("span", { class: ["badge", kind] }, text);
