// What a member can do about a club, and what an organiser or a moderator can.

/** @import { FollowedClub } from "./followed-club.js" */
import { connection } from "../connection/connection.js";
import { navigate } from "../shell/router.js";
import { button } from "../ui/buttons.js";
import { confirmDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { fieldWithButton, form } from "../ui/fields.js";
import { section } from "../ui/section.js";
import { toast } from "../ui/toast.js";
import { isOwn } from "./followed-club.js";
import { nameInput } from "./new-club.js";
import { webhookPanel } from "./webhook.js";

const CLOSING = {
  title: "Close the club?",
  text: "Its tables and champions go for good, for all members. Their own games stay.",
  confirm: "Close for good",
  danger: true,
};

/** Drawn anew only when the player's role changes, so that nothing typed is lost. @param {FollowedClub} club */
export function settingsPanels(club) {
  const element = h("div", { class: "stack club-narrow" });
  /** @type {string | undefined | null} */
  let shown = null;
  club.watch(() => {
    if (club.role === shown) return;
    shown = club.role;
    const moderates = connection.welcome?.moderator && moderatorPanel(club);
    fill(
      element,
      shown === "organiser" ? organiserPanels(club) : moderates,
      shown && leavingPanel(club),
    );
  });
  return element;
}

/** @param {FollowedClub} club */
function organiserPanels(club) {
  const { id } = club.info;
  const rename = async (/** @type {Record<string, string>} */ { name }) => {
    club.changed(await connection.request("club.rename", { club: id, name }));
    toast("The club has its new name");
  };
  const renew = async () => {
    const text = "The old link and its QR code stop working. Members stay.";
    if (!(await confirmDialog({ title: "Renew the link?", text, confirm: "Renew" }))) return;
    club.changed(await connection.request("club.renew_link", { club: id }));
    toast("Invite now gives the new link");
  };
  const name = fieldWithButton("Name", nameInput(club.info.name), button("Rename", null));
  const link = action("If the link has reached the wrong people.", button("Renew the link", renew));
  return [
    section("The club", [form(rename, name), link], { panel: true }),
    webhookPanel(id, club.signal),
  ];
}

/** @param {FollowedClub} club */
function moderatorPanel({ info }) {
  const rename = async (/** @type {Record<string, string>} */ { name }) => {
    await connection.request("moderation.rename_club", { club: info.id, name });
    toast("The club has its new name");
  };
  const close = async () => {
    if (await confirmDialog(CLOSING)) {
      await connection.request("moderation.close_club", { club: info.id });
    }
  };
  const name = fieldWithButton("Name", nameInput(info.name), button("Rename", null));
  const closing = button("Close the club", close, { kind: "danger" });
  const content = [form(rename, name), action("Both go in the moderators’ log.", closing)];
  return section("As a moderator", content, { panel: true });
}

/** @param {FollowedClub} club */
function leavingPanel(club) {
  /** @param {"club.leave" | "club.close"} type @param {typeof CLOSING} question */
  const end = async (type, question) => {
    if (!(await confirmDialog(question))) return;
    await connection.request(type, { club: club.info.id });
    navigate("/club", { replace: true });
  };
  const leaving = { title: "Leave the club?", confirm: "Leave", danger: true };
  const leave = () => end("club.leave", { ...leaving, text: leavingText(club) });
  const close = () => end("club.close", CLOSING);
  const actions = [
    action("You can come back by the link.", button("Leave the club", leave)),
    club.role === "organiser" &&
      action("This cannot be undone.", button("Close the club", close, { kind: "danger" })),
  ];
  return section("Leaving", actions, { panel: true });
}

/** @param {FollowedClub} club */
function leavingText({ info }) {
  const others = info.members.filter((member) => !isOwn(member));
  if (!others.length) return "You are its last member, so the club closes, with all its tables.";
  const text = "You leave this week’s table. Earlier weeks keep your row.";
  const hasOrganiser = others.some(({ role }) => role === "organiser");
  return hasOrganiser ? text : `${text} The longest-standing member becomes its organiser.`;
}

/** @param {string} note @param {HTMLElement} control */
const action = (note, control) =>
  h("div", { class: "row spread club-action" }, h("small", null, note), control);
