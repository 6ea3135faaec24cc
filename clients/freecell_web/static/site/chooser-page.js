/** @import { Page } from "../shell/router.js" */
/** @import { Variant } from "../variants.js" */
import { dealForm } from "../play/deal-form.js";
import { navigate, replaceAddress } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { segmented } from "../ui/fields.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";
import { famousDeals } from "./famous-deals.js";
import { fetchOpenGames, openGamesList } from "./open-games.js";
import { layoutPicture } from "./pictures.js";
import {
  chosenVariant,
  emptyColumnTakes,
  summary,
  VARIANT_OPTIONS,
  withVariant,
} from "./variant-text.js";

useStyles(import.meta.url, "./chooser.css");

/** @param {Page} page */
export async function mount({ root, query, signal, setTitle }) {
  setTitle("Choose a deal");
  let variant = chosenVariant(query);
  const about = h("div", { class: "felt chooser-game" }, describe(variant));
  const choose = (/** @type {string} */ key) => {
    variant = VARIANTS[key];
    replaceAddress(withVariant("/play", variant.key));
    fill(about, describe(variant));
  };
  const open = (/** @type {string} */ path) => navigate(withVariant(path, variant.key));
  const ways = h(
    "div",
    { class: "stack chooser-ways" },
    button("Play a random deal", () => open("/deal"), {
      kind: "primary",
      size: "large",
      icon: "shuffle",
    }),
    dealForm("Deal number", (deal) => open(`/deal/${deal}`)),
    linkButton("Paste a board or a solution", "/import", { icon: "copy" }),
  );
  const famous = famousDeals();
  fill(
    root,
    h(
      "div",
      { class: "row spread" },
      h("h1", null, "Choose a deal"),
      segmented("Game", VARIANT_OPTIONS, variant.key, choose),
    ),
    h("div", { class: "chooser" }, about, ways),
    famous,
  );
  const unfinished = await fetchOpenGames(signal);
  if (!unfinished.length) return;
  famous.before(section("Unfinished games", openGamesList(unfinished), { panel: true }));
}

/** @param {Variant} variant */
function describe(variant) {
  const rules = h("a", { href: `/rules#${variant.key}` }, `${variant.name} rules`);
  const text = `${summary(variant)} An empty column takes ${emptyColumnTakes(variant)}. `;
  return [layoutPicture(variant), h("p", null, text, rules)];
}
