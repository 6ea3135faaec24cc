// The home page's panels of who else is here.

/** @import { FriendList } from "../connection/messages.js" */
import { explain } from "../connection/errors.js";
import { h } from "../ui/dom.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";
import { friendRow, watchFriends } from "./friend-list.js";
import { liveGames } from "./live-games.js";
import { peopleList } from "./rows.js";

const SHOWN = 5;

/** @param {AbortSignal} signal */
export function friendsOnline(signal) {
  const box = h("div");
  watchFriends((list) => refill(box, online(list)), signal).catch(explain);
  const more = { label: "All friends", href: "/friends" };
  return section("Friends online", box, { panel: true, more });
}

/** @param {AbortSignal} signal */
export function liveNow(signal) {
  const more = { label: "All games", href: "/watch" };
  return section("Live now", liveGames(SHOWN, signal), { panel: true, more });
}

/** @param {FriendList} list */
function online({ friends }) {
  const here = friends.filter((friend) => friend.online).slice(0, SHOWN);
  return peopleList(here.map((friend) => friendRow(friend)));
}
