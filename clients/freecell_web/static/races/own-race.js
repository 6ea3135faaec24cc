/** @import { RaceInfo } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { raceTerms, raceTitle } from "./words.js";

/** A row for a race in which the player has a place. @param {RaceInfo} race */
export function ownRace(race) {
  const me = race.racers.find(({ player }) => player === connection.player?.id);
  const isLobby = race.state !== "running";
  const facts = [
    isLobby ? "In the lobby" : "Running",
    counted(race.racers.length, "racer"),
    raceTerms(race),
  ];
  const label = isLobby ? "Go to the lobby" : me?.status === "playing" ? "Continue" : "Watch";
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("p", null, h("strong", null, raceTitle(race))),
      h("small", null, facts.join(" · ")),
    ),
    linkButton(label, `/race/${race.id}`, { size: "small" }),
  );
}
