// What a player can do about another, as buttons.

/** @import { PlayerInfo, Relation } from "../connection/messages.js" */
/** @import { Selection } from "../play/selector.js" */
/** @import { Look } from "../ui/buttons.js" */
import { connection, requestKey } from "../connection/connection.js";
import { gameSelector } from "../play/selector.js";
import { watchPath } from "../play/titles.js";
import { navigate } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { formDialog } from "../ui/form-dialog.js";

/** @typedef {(relation: Relation) => void} OnChange */

/** The request that each change is, by its button's label. */
const CHANGES = /** @type {const} */ ({
  "Add friend": "friends.add",
  Accept: "friends.add",
  Decline: "friends.remove",
  "Cancel request": "friends.remove",
  "Remove friend": "friends.remove",
  Block: "friends.block",
  Unblock: "friends.unblock",
});

/** There all members are friends, and nobody asks. */
export const isPrivateServer = () => connection.welcome?.features.includes("invite_only");

/** @param {keyof typeof CHANGES} label @param {PlayerInfo} player @param {Look} [look] @param {OnChange} [onChange] */
export function changeButton(label, player, look, onChange) {
  const change = () => connection.request(CHANGES[label], { player: player.id }).then(onChange);
  return about(player, button(label, change, { size: "small", ...look }));
}

/** @param {PlayerInfo} player @param {OnChange} [onChange] */
export function answerButtons(player, onChange) {
  return [
    changeButton("Accept", player, { kind: "primary" }, onChange),
    changeButton("Decline", player, {}, onChange),
  ];
}

/** @param {{name: string}} player @param {string} [href] By default it follows them from game to game. */
export function watchLink(player, href = watchPath(player.name)) {
  return about(player, linkButton("Watch", href, { size: "small", icon: "eye" }));
}

/** Asks what to play, opens a race on a fresh deal, and calls a friend to it. @param {PlayerInfo} friend */
export function challengeButton(friend) {
  const ask = () => {
    const { element, selection } = gameSelector();
    const submit = () => challenge(selection());
    const title = `Challenge ${friend.name}`;
    formDialog({ title, content: element, confirm: "Send the challenge", submit });
  };
  const challenge = async (/** @type {Selection} */ selection) => {
    const fields = { ...selection, key: requestKey() };
    const { race } = await connection.request("race.create", fields);
    await connection
      .request("challenge", { player: friend.id, race: race.id })
      .catch(async (error) => {
        await connection.request("race.leave", { race: race.id });
        throw error;
      });
    navigate(`/race/${race.id}`);
  };
  return about(friend, button("Challenge", ask, { size: "small", icon: "flag" }));
}

/** Leads to reporting, removing and blocking. @param {PlayerInfo} player @param {boolean} isFriend @param {OnChange} [onChange] */
export function moreButton(player, isFriend, onChange) {
  const open = async () => {
    const { reportPlayerButton } = await import("../fair-play/report.js");
    const report = reportPlayerButton(player.id);
    report.addEventListener("click", () => dialog.close(), { capture: true });
    /** @type {OnChange} */
    const done = (relation) => {
      dialog.close();
      onChange?.(relation);
    };
    const dialog = openDialog({
      title: player.name,
      content: [
        h(
          "p",
          null,
          "A player whom you block is no longer your friend. They cannot ask to be, challenge you, watch you or join a race that you are in, and you get none of their reactions. They are not told.",
        ),
        h(
          "p",
          { class: "muted" },
          "If you join a race of theirs, or are in one together already, they see your result and place, but not your progress. Finished races and leaderboards stay public.",
        ),
      ],
      actions: [
        report,
        isFriend &&
          !isPrivateServer() &&
          changeButton("Remove friend", player, { size: undefined }, done),
        changeButton("Block", player, { kind: "danger", size: undefined }, done),
      ],
    });
  };
  const look = /** @type {const} */ ({ kind: "quiet", size: "small", icon: "more" });
  return about(player, button("More", open, { ...look, iconOnly: true }));
}

/** In a list, a control's name must say whom it is about. @param {{name: string}} player @param {HTMLElement} control */
export function about({ name }, control) {
  control.title = control.ariaLabel = `${control.ariaLabel ?? control.textContent}: ${name}`;
  return control;
}
