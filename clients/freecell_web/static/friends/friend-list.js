// The player's friends: who is online, and what they play.

/** @import { Friend, FriendList } from "../connection/messages.js" */
/** @import { Child } from "../ui/dom.js" */
import { subscribe } from "../connection/subscribe.js";
import { h } from "../ui/dom.js";
import { challengeButton, watchLink } from "./actions.js";
import { gameInWords, personRow } from "./rows.js";

/** @param {(list: FriendList) => void} show @param {AbortSignal} signal */
export function watchFriends(show, signal) {
  return subscribe(
    { start: ["friends.watch", {}], stop: ["friends.unwatch", {}], event: "friends" },
    show,
    signal,
  );
}

/** @param {Friend} friend @param {Child} [more] Further controls. */
export function friendRow(friend, more) {
  const { online, playing } = friend;
  const doing = playing ? gameInWords(playing) : online ? "Online" : "Offline";
  return personRow(friend, h("span", { class: ["presence", online && "online"] }, doing), [
    playing && watchLink(friend),
    online && challengeButton(friend),
    more,
  ]);
}
