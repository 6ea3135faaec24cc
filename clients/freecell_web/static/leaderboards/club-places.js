// Where today's win puts the player in each of their clubs.

/** @import { OwnClub } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { fill, h } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";

const SHOWN = 3;

/** Empty until the places arrive, and for a day that has ended. @param {string} variant @param {string} day */
export function clubPlaces(variant, day) {
  const element = h("div", { class: "club-places" });
  Promise.all([
    connection.request("clubs", {}, { retry: true }),
    connection.request("daily", { variant }, { retry: true }),
  ]).then(([{ clubs }, today]) => {
    const playing = clubs.filter((club) => club.variant === variant && today.day === day);
    fill(element, playing.slice(0, SHOWN).map(line));
  }, explain);
  return element;
}

/** @param {OwnClub} club */
function line({ id, name, rank, rank_today, played_today }) {
  if (!rank || !rank_today) return null;
  const link = h("a", { href: `/club/${id}` }, h("bdi", null, name));
  const places = `${ordinal(rank_today)} of ${played_today} today, ${ordinal(rank)} this week`;
  return h("p", null, link, `: ${places}`);
}
