// Calling friends and clubmates to a race that is waiting, whatever its game and terms.

import { connection } from "../connection/connection.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { emptyState } from "../ui/states.js";
import { about } from "./actions.js";
import { peopleList, personRow } from "./rows.js";

/** @param {import("../races/followed-race.js").FollowedRace} race */
export function callFriendsButton(race) {
  const list = async () => {
    const [{ friends }, { clubmates }] = await Promise.all([
      connection.request("friends"),
      connection.request("clubmates"),
    ]);
    const others = clubmates
      .filter(({ player }) => !friends.some(({ id }) => id === player))
      .map((one) => ({ ...one, id: one.player, online: true }));
    const racers = race.info.racers.map(({ player }) => player);
    const free = [...friends, ...others].filter(({ id, online }) => online && !racers.includes(id));
    return free.length ? peopleList(free.map((friend) => row(friend, race.id))) : nobodyFree();
  };
  const open = () => openDialog({ title: "Challenge friends", content: loaded(list) });
  return button("Challenge friends", open, { icon: "friends" });
}

/** @param {{id: string, name: string, playing: unknown}} friend @param {string} race */
function row(friend, race) {
  const send = async () => {
    await connection.request("challenge", { player: friend.id, race });
    control.replaceWith(h("span", { class: "badge good", role: "status" }, "Challenged"));
  };
  const control = about(friend, button("Challenge", send, { size: "small", icon: "flag" }));
  return personRow(friend, friend.playing ? "In a game" : "Online", control);
}

function nobodyFree() {
  const text = "Anyone can join by the race’s link.";
  return emptyState({ icon: "friends", title: "No other friend or clubmate is online", text });
}
