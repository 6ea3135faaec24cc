// A club's members: who is online, and what an organiser can do about each.

/** @import { Clubmate, ClubMember, ClubPlayer } from "../connection/messages.js" */
/** @import { FollowedClub } from "./followed-club.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { about, challengeButton, watchLink } from "../friends/actions.js";
import { peopleList, personRow } from "../friends/rows.js";
import { every } from "../shell/timers.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";
import { isOwn } from "./followed-club.js";

const ONLINE_LOOK_MS = 10_000;

/** `open` gives the panel, which does no work while it is off the page. @param {FollowedClub} club */
export function membersPanel(club) {
  const element = h("div", { class: "stack club-narrow" });
  /** @type {Map<string, Clubmate>} */
  let online = new Map();

  function draw() {
    const { members, removed } = club.info;
    const rows = members.map((member) => memberRow(club, member, online.get(member.player)));
    const barred = removed.map((player) => removedRow(club, player));
    refill(element, [
      section("Members", peopleList(rows), { panel: true }),
      barred.length > 0 && section("Removed", peopleList(barred), { panel: true }),
    ]);
  }

  async function look() {
    if (!club.role) return;
    const { clubmates } = await connection.request("clubmates", { club: club.info.id });
    online = new Map(clubmates.map((one) => [one.player, one]));
    draw();
  }

  club.watch(() => element.isConnected && draw());
  every(ONLINE_LOOK_MS, () => element.isConnected && look().catch(explain), club.signal);
  function open() {
    draw();
    look().catch(explain);
    return element;
  }
  return { open };
}

/** @param {FollowedClub} club @param {ClubMember} member @param {Clubmate} [online] */
function memberRow(club, member, online) {
  const presence = online?.playing ? "In a game" : "Online";
  const notes = [
    member.role === "organiser" && h("span", { class: "badge gold" }, "Organiser"),
    online && h("span", { class: "presence online" }, presence),
  ].filter(Boolean);
  const look = /** @type {const} */ ({ kind: "quiet", size: "small", icon: "more" });
  const manage = button("Manage", () => manageDialog(club, member), { ...look, iconOnly: true });
  return personRow(member, notes.length > 0 && h("span", { class: "row" }, notes), [
    online?.playing && watchLink(member),
    online && challengeButton({ ...member, id: member.player }),
    club.role === "organiser" && !isOwn(member) && about(member, manage),
  ]);
}

/** @param {FollowedClub} club @param {ClubPlayer} removed */
function removedRow(club, removed) {
  const readmit = async () =>
    club.changed(
      await connection.request("club.readmit", { club: club.info.id, player: removed.player }),
    );
  const control = about(removed, button("Let back", readmit, { size: "small" }));
  return personRow(removed, "Once let back, they can join by the link", control);
}

/** @param {FollowedClub} club @param {ClubMember} member */
function manageDialog(club, { player, name, role }) {
  /** @param {string} whose @param {"organiser" | "member"} to */
  const setRole = async (whose, to) =>
    club.changed(
      await connection.request("club.set_role", { club: club.info.id, player: whose, role: to }),
    );
  const remove = async () =>
    club.changed(await connection.request("club.remove", { club: club.info.id, player }));
  const handOver = async () => {
    await setRole(player, "organiser");
    await setRole(connection.player?.id ?? "", "member");
  };
  /** @param {string} label @param {string} text @param {() => Promise<void>} act @param {"danger"} [kind] */
  const choice = (label, text, act, kind) =>
    h(
      "li",
      null,
      h("small", null, text),
      button(label, () => act().then(() => dialog.close()), { kind, size: "small" }),
    );
  const choices = [
    role === "organiser"
      ? choice("Stand down", "They stay as a member.", () => setRole(player, "member"))
      : choice("Make organiser", "They can do all that you can.", () =>
          setRole(player, "organiser"),
        ),
    choice("Hand over", "They organise the club, and you stay as a member.", handOver),
    choice("Remove", "They cannot join again until they are let back.", remove, "danger"),
  ];
  const dialog = openDialog({
    title: name,
    content: h("ul", { class: "list club-choices" }, choices),
  });
}
