/** @import { RaceInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { gameSelector } from "../play/selector.js";
import { replaceAddress } from "../shell/router.js";
import { every } from "../shell/timers.js";
import { withVariant } from "../site/variant-text.js";
import { tournamentsPanel } from "../tournaments/panels.js";
import { linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";
import { newRaceForm } from "./new-race.js";
import { quickMatch } from "./quick-match.js";
import { raceTerms, raceTitle } from "./words.js";

useStyles(import.meta.url, "./race.css");

const REFRESH_MS = 4000;

/** `/race`: a quick match, or a race of one's own. `?find` begins the search. @param {Page} page */
export async function mount({ root, query, signal, setTitle }) {
  setTitle("Race");
  const selector = gameSelector({ variant: query.get("variant") }, (selection) => {
    if (selection.variant !== variant.key) choose(selection.variant);
  });
  let variant = VARIANTS[selector.selection().variant];
  let chosen = new AbortController();
  const match = h("section", { class: "felt race-stage stack" });
  const choose = (/** @type {string} */ key, searching = false) => {
    variant = VARIANTS[key];
    chosen.abort();
    chosen = new AbortController();
    replaceAddress(withVariant("/race", variant.key));
    fill(match, quickMatch(variant, searching, AbortSignal.any([signal, chosen.signal])));
  };
  choose(variant.key, query.has("find"));
  const ways = h(
    "div",
    { class: "race-lobby" },
    match,
    section("Race your friends", newRaceForm(selector.selection, signal), { panel: true }),
  );
  fill(
    root,
    h("div", { class: "row spread" }, h("h1", null, "Race"), selector.element),
    ways,
    tournamentsPanel(signal),
  );
  const list = h("ul", { class: "list" });
  const own = section("Your races", list, { panel: true });
  const refresh = async () => {
    const { races } = await connection.request("races.open", {}, { signal, retry: true });
    refill(list, races.map(ownRace));
    if (!races.length) own.remove();
    else if (!own.isConnected) ways.before(own);
  };
  const isSeen = () => own.isConnected && !document.hidden && connection.status === "online";
  every(REFRESH_MS, () => isSeen() && refresh().catch(explain), signal);
  await refresh();
}

/** @param {RaceInfo} race */
function ownRace(race) {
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
      "span",
      { class: "race-who" },
      h("strong", null, raceTitle(race)),
      h("small", null, facts.join(" · ")),
    ),
    linkButton(label, `/race/${race.id}`, { size: "small" }),
  );
}
