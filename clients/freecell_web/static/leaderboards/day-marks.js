/**
 * How a day of the player's calendar is marked: its `data-won`, and the end of its label.
 * @param {import("../connection/messages.js").CalendarDay} day
 * @returns {[string | null, string]}
 */
export function markOf({ won, won_late }) {
  if (won) return ["true", ", you won"];
  if (won_late) return ["late", ", you won late"];
  return won === null ? [null, ""] : ["false", ", you did not win"];
}
