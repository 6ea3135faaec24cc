// Choosing whom a board ranks: everyone, friends, bots, or one club.

/** @import { Choice } from "./choice.js" */
import { connection } from "../connection/connection.js";
import { option, segmented, select } from "../ui/fields.js";
import { audiences } from "./choice.js";

/** @typedef {{id: string, name: string}} Club */

/**
 * The player's clubs, and the one in the page's address. The board works without them.
 * @param {Choice} choice @param {AbortSignal} signal @returns {Promise<Club[]>}
 */
export async function clubsToOffer({ club }, signal) {
  const options = { signal, retry: true };
  const { clubs } = await connection.request("clubs", {}, options).catch(() => ({ clubs: [] }));
  if (!club || clubs.some(({ id }) => id === club)) return clubs;
  const other = await connection.request("club", { club }, options).catch(() => null);
  return [...clubs, other?.club ?? { id: club, name: "A closed club" }];
}

/** @param {Choice} choice @param {Club[]} clubs @param {(change: Partial<Choice>) => void} choose */
export function playersFilter({ board, who, club }, clubs, choose) {
  const groups = audiences(board);
  const onChange = (/** @type {string} */ value) =>
    choose(groups.includes(value) ? { who: value, club: "" } : { who: "everyone", club: value });
  if (!clubs.length) return segmented("Players", groups.map(option), who, onChange);
  const options = [
    ...groups.map(option),
    ...clubs.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return Object.assign(select(options, club || who, onChange), { ariaLabel: "Players" });
}
