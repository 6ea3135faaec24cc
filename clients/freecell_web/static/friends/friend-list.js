// The player's friends: who is online, and what they play.

/** @import { Player } from "../connection/connection.js" */
/** @import { Child } from "../ui/dom.js" */
import { subscribe } from "../connection/subscribe.js";
import { h } from "../ui/dom.js";
import { challengeButton, watchLink } from "./actions.js";
import { gameInWords, personRow } from "./rows.js";

/** @typedef {{game: string, variant: string, origin: string, deal: number | null, day: string | null, race: string | null}} Playing */
/** @typedef {Player & {online: boolean, playing: Playing | null}} Friend */
/** @typedef {{friends: Friend[], incoming: Player[], outgoing: Player[], blocked: Player[], privacy: string}} FriendList */

/** @param {(list: FriendList) => void} show @param {AbortSignal} signal */
export function watchFriends(show, signal) {
  const subscription = { start: "friends.watch", stop: "friends.unwatch", event: "friends" };
  return subscribe(subscription, show, signal);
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
