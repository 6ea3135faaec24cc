// The head of a club's page: its name, the player's place, and what they can do today.

/** @import { FollowedClub } from "./followed-club.js" */
import { connection } from "../connection/connection.js";
import { navigate } from "../shell/router.js";
import { withVariant } from "../site/variant-text.js";
import { button, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted, ordinal } from "../ui/format.js";
import { refill } from "../ui/refill.js";
import { VARIANTS } from "../variants.js";
import { isOwn } from "./followed-club.js";
import { inviteButton } from "./inviting.js";

/** @param {FollowedClub} club */
export function banner(club) {
  const element = h("div", { class: "felt club-banner" });
  club.watch(() => {
    const { name, variant, members } = club.info;
    const kind = `${VARIANTS[variant].name} club · ${counted(members.length, "member")}`;
    refill(element, [
      h(
        "div",
        null,
        h("p", { class: "eyebrow" }, kind),
        h("h1", null, h("bdi", null, name)),
        h("p", { class: "muted" }, standing(club)),
      ),
      club.role && h("div", { class: "row" }, dailyButtons(club), inviteButton(club)),
    ]);
  });
  return element;
}

/** @param {FollowedClub} club */
function standing({ role, view }) {
  const own = view.table.entries.find(isOwn);
  if (!role) return "You are not a member. To join, ask one for the club’s link.";
  if (!own?.points) return "You have no points yet this week.";
  return `You are ${ordinal(own.rank)} this week, with ${counted(own.points, "point")}.`;
}

/** @param {FollowedClub} club */
function dailyButtons({ info, view }) {
  const own = view.today.entries.find(isOwn);
  if (own?.points !== null) return null;
  const game = view.playing[own.player];
  if (game) return linkButton("Back to your game", `/game/${game}`, { kind: "gold" });
  const race = async () => {
    const reply = await connection.request("club.race", { club: info.id });
    navigate(`/race/${reply.race}`);
  };
  const [loud, plain] = /** @type {const} */ (["gold", undefined]);
  return [
    linkButton("Play today’s deal", withVariant("/daily", info.variant), {
      kind: view.race ? plain : loud,
    }),
    button(view.race ? "Join the club’s race" : "Race it together", race, {
      kind: view.race ? loud : plain,
      icon: "flag",
    }),
  ];
}
