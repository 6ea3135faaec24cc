// The home page's panels of who else is here.

/** @import { FriendList } from "../connection/messages.js" */
import { linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";
import { emptyState, errorState, loadingState } from "../ui/states.js";
import { friendRow, watchFriends } from "./friend-list.js";
import { liveGames } from "./live-games.js";
import { peopleList } from "./rows.js";

const SHOWN = 5;

/** @param {AbortSignal} signal */
export function friendsOnline(signal) {
  const box = h("div", null, loadingState());
  watchFriends((list) => refill(box, online(list)), signal).catch((error) =>
    fill(box, errorState(error)),
  );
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
  if (here.length) return peopleList(here.map((friend) => friendRow(friend)));
  if (friends.length) {
    return emptyState({
      icon: "friends",
      title: "Your friends are away",
      text: "Set a time on the daily for them to beat.",
      action: linkButton("Go to the daily", "/daily", { size: "small" }),
    });
  }
  return emptyState({
    icon: "friends",
    title: "Better with friends",
    text: "Send them a link, then watch and race each other.",
    action: linkButton("Invite a friend", "/friends", { size: "small" }),
  });
}
