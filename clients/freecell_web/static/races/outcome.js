// What a race came to for the visitor, and the way to the next one.

/** @import { Rivalry } from "../connection/messages.js" */
/** @import { FollowedRace } from "./followed-race.js" */
import { explain } from "../connection/errors.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, ordinal } from "../ui/format.js";
import { live } from "./parts.js";
import { signed, timedOutInWords } from "./words.js";

const MOST_RIVALS = 5;

/** @param {FollowedRace} race @param {AbortSignal} signal */
export function outcome(race, signal) {
  const box = h("p", { class: "race-outcome", role: "status" });
  return live(box, race, signal, () => sentences(race).filter(Boolean).join("\n"));
}

/** @param {FollowedRace} race */
function sentences({ me, info }) {
  if (!me) return [];
  const racing = info.racers.filter((racer) => racer !== me && racer.status === "playing").length;
  const field = info.racers.filter((racer) => racer.game || racer.place).length;
  const { place, rating, rating_change: change } = me;
  const unrated =
    info.rated && info.state === "finished" && "This race did not change your rating.";
  return [
    !me.game && "You were away at the start, so you got no cards.",
    me.timed_out && timedOutInWords(info),
    place && `You came ${ordinal(place)} of ${field}.`,
    racing && `${counted(racing, "racer is", "racers are")} still playing.`,
    change === null ? unrated : `Your rating is ${(rating ?? 0) + change} (${signed(change)}).`,
  ];
}

/** The visitor's record against the others, once the race counts in it.
 * @param {FollowedRace} race @param {AbortSignal} signal */
export function headToHead(race, signal) {
  const box = h("div", { class: "race-rivals numeric" });
  const met = (/** @type {Rivalry} */ { ahead, behind, level }) => ahead + behind + level;
  const line = (/** @type {Rivalry} */ { name, ahead, behind, level }) =>
    h(
      "li",
      null,
      "You ",
      h("strong", null, `${ahead}–${behind}`),
      " ",
      h("bdi", null, name),
      level > 0 && h("small", null, ` (${counted(level, "tie")})`),
    );
  let asked = false;
  race.watch(() => {
    if (asked || !race.isFinished || !race.me) return;
    asked = true;
    race.ask("race.head_to_head").then(({ rivals }) => {
      const closest = rivals.toSorted((one, other) => met(other) - met(one)).slice(0, MOST_RIVALS);
      if (closest.length)
        fill(box, h("p", { class: "eyebrow" }, "Head to head"), h("ul", null, closest.map(line)));
    }, explain);
  }, signal);
  return box;
}

/** For a racer whose game is over; a watcher can follow to the next race. @param {FollowedRace} race @param {AbortSignal} signal */
export function rematchButton(race, signal) {
  const { rated, variant, tournament } = race.info;
  if (tournament)
    return linkButton("The tournament", `/tournament/${tournament}`, { kind: "gold" });
  const read = () => ({
    joined: Boolean(race.me),
    next: race.info.rematch,
    begun: race.info.rematch_begun,
    finished: race.isFinished,
  });
  return live(
    h("div", { class: "row" }),
    race,
    signal,
    read,
    ({ joined, next, begun, finished }) => {
      const watch = next && linkButton("Watch the rematch", `/race/${next}`, { kind: "gold" });
      if (!joined) return watch;
      const label = `${next ? "Join the rematch" : "Rematch"}${rated ? ", unrated" : ""}`;
      const kind = finished ? "gold" : undefined;
      return [
        rated && linkButton("New opponent", `/race?variant=${variant}&find`, { kind }),
        begun
          ? watch
          : button(label, () => race.rematch(), {
              kind: rated ? undefined : kind,
              icon: "restart",
            }),
      ];
    },
  );
}
