/** @import { Relation } from "./actions.js" */
import { connection } from "../connection/connection.js";
import { h } from "../ui/dom.js";
import { refill } from "../ui/refill.js";
import { answerButtons, challengeButton, changeButton, moreButton, watchLink } from "./actions.js";

/** The friend buttons of another player's profile. @param {string} player @param {AbortSignal} signal */
export async function relationButtons(player, signal) {
  const element = h("div", { class: "row" });
  /** @param {Relation} now */
  const show = ({ player, relation, may_watch }) => {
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
      relation !== "blocked" && moreButton(player, relation === "friend", show),
    ]);
  };
  show(await connection.request("relation", { player }, { signal, retry: true }));
  return element;
}

/** @param {string} text */
const badge = (text, kind = "good") => h("span", { class: ["badge", kind] }, text);
