/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { replaceAddress } from "../shell/router.js";
import { openGamesList } from "../site/open-games.js";
import { chosenVariant, VARIANT_OPTIONS, withVariant } from "../site/variant-text.js";
import { fill, h } from "../ui/dom.js";
import { segmented } from "../ui/fields.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";
import { newRaceForm } from "./new-race.js";
import { quickMatch } from "./quick-match.js";

useStyles(import.meta.url, "./race.css");

/** `/race`: a quick match, or a race of one's own. `?find` begins the search. @param {Page} page */
export async function mount({ root, query, signal, setTitle }) {
  setTitle("Race");
  let variant = chosenVariant(query);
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
    section(
      "Race your friends",
      newRaceForm(() => variant, signal),
      { panel: true },
    ),
  );
  fill(
    root,
    h(
      "div",
      { class: "row spread" },
      h("h1", null, "Race"),
      segmented("Game", VARIANT_OPTIONS, variant.key, choose),
    ),
    ways,
  );
  const open = await connection.request("games.open", {}, { signal, retry: true });
  const racing = open.games.filter((/** @type {GameInfo} */ game) => game.race);
  if (racing.length) ways.before(section("Still racing", openGamesList(racing), { panel: true }));
}
