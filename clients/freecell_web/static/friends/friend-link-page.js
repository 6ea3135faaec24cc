/** @import { Relation } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { changeName } from "../players/change-name.js";
import { ownName } from "../players/own-name.js";
import { navigate } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill } from "../ui/dom.js";
import { emptyState } from "../ui/states.js";

/** `/friends/CODE`: someone's friend link. Opening it changes nothing. @param {Page} page */
export async function mount({ root, params: { code }, signal, setTitle }) {
  /** @type {Relation} */
  const { player, relation } = await connection.request(
    "friends.read_link",
    { code },
    { signal, retry: true },
  );
  const accept = async () => {
    await connection.request("friends.use_link", { code });
    navigate("/friends", { replace: true });
  };
  const action = linkButton("Your friends", "/friends", { kind: "primary" });
  /** @type {Record<string, {title: string, text?: string}>} */
  const settled = {
    self: { title: "This is your own link", text: "Send it to someone to make them your friend." },
    friend: { title: `${player.name} is your friend` },
    blocked: { title: `You have blocked ${player.name}`, text: "Unblock them to use this link." },
  };
  const offer = {
    title: `Play FreeCell with ${player.name}`,
    text: [
      "Friends see when the other is playing, and can watch and race. You are playing as ",
      ownName(signal),
      ".",
    ],
    action: [
      button("Become friends", accept, { kind: "primary", size: "large" }),
      button("Change name", changeName, { kind: "quiet" }),
    ],
  };
  const state = settled[relation] ? { ...settled[relation], action } : offer;
  setTitle(state.title);
  fill(root, emptyState({ icon: "friends", heading: "h1", ...state }));
}
