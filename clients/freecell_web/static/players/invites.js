import { connection } from "../connection/connection.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { segmented } from "../ui/fields.js";
import { loaded } from "../ui/loaded.js";
import { publicUrl } from "../ui/share.js";
import { toast } from "../ui/toast.js";
import { linkBox } from "./link-box.js";

const SIZES = [
  { value: "1", label: "One person" },
  { value: "5", label: "Up to 5" },
  { value: "25", label: "Up to 25" },
];

/** For the members of an invite-only server. @param {import("../ui/buttons.js").Look} [look] */
export function inviteButton(look) {
  return button("Invite", openInvite, { icon: "plus", ...look });
}

function openInvite() {
  let uses = SIZES[0].value;
  /** @type {Map<string, string>} */
  const codes = new Map();
  const link = loaded(async () => {
    const size = uses;
    if (!codes.has(size)) {
      codes.set(size, (await connection.request("invite.create", { uses: Number(size) })).code);
    }
    return linkBox(publicUrl(`/invite/${codes.get(size)}`));
  });
  const withdraw = async () => {
    await connection.request("invite.revoke", {}, { retry: true });
    dialog.close();
    toast("None of your invite links works any more.");
  };
  const dialog = openDialog({
    title: "Invite to this server",
    content: [
      h("p", null, "The link lasts a week. Whoever joins is a friend of every member."),
      segmented("How many it admits", SIZES, uses, (value) => {
        uses = value;
        link.refresh();
      }),
      link,
    ],
    actions: button("Withdraw all my links", withdraw, { kind: "quiet", size: "small" }),
  });
}
