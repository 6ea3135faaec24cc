/** @import { OwnClub } from "../connection/messages.js" */
import { peopleList } from "../friends/rows.js";
import { h } from "../ui/dom.js";
import { counted, ordinal } from "../ui/format.js";
import { useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";

useStyles(import.meta.url, "./own-clubs.css");

/** The player's clubs, with their place in each. @param {OwnClub[]} clubs */
export const clubList = (clubs) => peopleList(clubs.map(row));

/** @param {OwnClub} club */
function row({ id, name, variant, size, played_today, points, rank }) {
  const link = h("a", { class: "club-link", href: `/club/${id}` }, h("bdi", null, name));
  const note = `${VARIANTS[variant].name} · ${played_today} of ${size} played today`;
  const place = rank ? `${ordinal(rank)} · ${counted(points, "point")}` : "No points this week";
  return h(
    "li",
    null,
    h("div", { class: "person" }, link, h("small", null, note)),
    h("span", { class: ["badge", rank === 1 && "gold"] }, place),
  );
}
