// The club's link, and what joining by it means.

/** @import { FollowedClub } from "./followed-club.js" */
import { isPrivateServer } from "../friends/actions.js";
import { linkBox } from "../players/link-box.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { section } from "../ui/section.js";
import { publicUrl } from "../ui/share.js";

/** @param {FollowedClub} club */
export function inviteButton(club) {
  const open = () => openDialog({ title: "Invite to the club", content: invitation(club) });
  return button("Invite", open, { icon: "qr" });
}

/** The link, in plain sight for as long as the player is the only member. @param {FollowedClub} club */
export function firstInvitation(club) {
  const content = h("div", { class: "stack" });
  const element = section("Invite your group", content, { panel: true });
  /** @type {string | null} */
  let shown = null;
  club.watch(() => {
    const code = club.info.members.length === 1 ? club.info.code : null;
    if (code && code !== shown) fill(content, invitation(club));
    element.hidden = !code;
    shown = code;
  });
  return element;
}

/** @param {FollowedClub} club */
function invitation({ info }) {
  const who = isPrivateServer() ? "Any member of this site" : "Anyone";
  return [
    h("p", null, `${who} with this link can join in one tap.`),
    linkBox(publicUrl(`/join/${info.code}`)),
  ];
}
