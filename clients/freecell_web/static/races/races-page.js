/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { gameSelector } from "../play/selector.js";
import { replaceAddress } from "../shell/router.js";
import { every } from "../shell/timers.js";
import { withVariant } from "../site/variant-text.js";
import { tournamentsPanel } from "../tournaments/panels.js";
import { fill, h } from "../ui/dom.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";
import { newRaceForm } from "./new-race.js";
import { ownRace } from "./own-race.js";
import { quickMatch } from "./quick-match.js";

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
