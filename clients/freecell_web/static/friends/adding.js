// Ways to make a friend: by name, and by link.

import { connection } from "../connection/connection.js";
import { inviteButton } from "../players/invites.js";
import { linkBox } from "../players/link-box.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fieldWithButton, form } from "../ui/fields.js";
import { loaded } from "../ui/loaded.js";
import { publicUrl } from "../ui/share.js";
import { toast } from "../ui/toast.js";
import { isPrivateServer } from "./actions.js";

export function addByName() {
  const input = h("input", { required: true, autocomplete: "off", autocapitalize: "none" });
  const add = async () => {
    const { player, relation } = await connection.request("friends.add", { name: input.value });
    input.value = "";
    const name = h("bdi", null, player.name);
    toast(relation === "friend" ? [name, " is your friend."] : ["Request sent to ", name, "."]);
  };
  return form(add, fieldWithButton("Their name", input, button("Add", null, { kind: "primary" })));
}

/** On a private server, the way to a new friend is an invite to it. */
export function shareLinkButton() {
  if (isPrivateServer()) return inviteButton();
  return button("Share your link", openFriendLink, { icon: "share" });
}

function openFriendLink() {
  const link = loaded(async () =>
    linkBox(publicUrl(`/friends/${(await connection.request("friends.link")).code}`)),
  );
  const renew = async () => {
    await connection.request("friends.link", { renew: true });
    await link.refresh();
    toast("The old link no longer works.");
  };
  openDialog({
    title: "Your friend link",
    content: [h("p", null, "Whoever opens it can become your friend at once."), link],
    actions: button("Make a new link", renew, { kind: "quiet", size: "small" }),
  });
}
