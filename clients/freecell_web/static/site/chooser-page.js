/** @import { Page } from "../shell/router.js" */
/** @import { Selection } from "../play/selector.js" */
import { dealForm } from "../play/deal-form.js";
import { gameSelector } from "../play/selector.js";
import { dealPath } from "../play/titles.js";
import { navigate, replaceAddress } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";
import { famousDeals } from "./famous-deals.js";
import { fetchOpenGames, openGamesList } from "./open-games.js";
import { layoutPicture } from "./pictures.js";
import { emptyColumnTakes, summary, withVariant } from "./variant-text.js";

useStyles(import.meta.url, "./chooser.css");

/** @param {Page} page */
export async function mount({ root, query, signal, setTitle }) {
  setTitle("Choose a deal");
  const selector = gameSelector({ variant: query.get("variant") }, (selection) => {
    replaceAddress(withVariant("/play", selection.variant));
    fill(about, describe(selection));
  });
  const about = h("div", { class: "felt chooser-game" }, describe(selector.selection()));
  const open = (/** @type {number | null} */ deal) => {
    const selection = selector.selection();
    return navigate(dealPath(selection.variant, deal, selection));
  };
  const ways = h(
    "div",
    { class: "stack chooser-ways" },
    selector.element,
    button("Play a random deal", () => open(null), {
      kind: "primary",
      size: "large",
      icon: "shuffle",
    }),
    dealForm("Deal number", open),
    linkButton("Run the gauntlet", "/gauntlet", { icon: "trophy" }),
    linkButton("Paste a board or a solution", "/import", { icon: "copy" }),
  );
  const famous = famousDeals();
  fill(root, h("h1", null, "Choose a deal"), h("div", { class: "chooser" }, about, ways), famous);
  const unfinished = await fetchOpenGames(signal);
  if (!unfinished.length) return;
  famous.before(section("Unfinished games", openGamesList(unfinished), { panel: true }));
}

/** @param {Selection} selection */
function describe({ variant: key, cells }) {
  const variant = { ...VARIANTS[key], cells: cells ?? VARIANTS[key].cells };
  const rules = h("a", { href: `/rules#${variant.key}` }, `${variant.name} rules`);
  const text = `${summary(variant)} An empty column takes ${emptyColumnTakes(variant)}. `;
  return [layoutPicture(variant), h("p", null, text, rules)];
}
