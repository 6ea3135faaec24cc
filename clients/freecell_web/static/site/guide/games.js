/** @import { Variant } from "../../variants.js" */
import { linkButton } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { VARIANTS } from "../../variants.js";
import { layoutPicture } from "../pictures.js";
import { builds, emptyColumnTakes, withVariant } from "../variant-text.js";
import { p } from "./parts.js";

/** @type {Record<string, string>} */
const CHARACTERS = {
  freecell: "The classic, and the most forgiving: every card has two others that it can go on.",
  bakers:
    "FreeCell’s stern parent. Each card has only one other to go on, and many deals cannot be won.",
  "eight-off":
    "Plenty of cells, but an empty column is no use without a King. The game is played in the cells.",
  seahaven:
    "Short columns and very little room. It rewards planning a long way ahead before you touch a card.",
  penguin:
    "The first card dealt is the beak. The other three of its rank start the foundations, and every rank is counted from there, round the corner: with a Jack as beak, the foundations run J, Q, K, A, 2 up to 10, a King goes on an Ace, and an empty column takes a 10. The beak itself is buried under the whole first column.",
};

const RUN_LIMITS = {
  doubling: "free cells + 1, doubled for each empty column",
  cells: "free cells + 1",
  none: "any length",
};

export function games() {
  return Object.values(VARIANTS).map((variant) =>
    h(
      "article",
      { class: "panel guide-game", id: variant.key },
      h("div", { class: "felt" }, layoutPicture(variant)),
      h(
        "div",
        { class: "stack" },
        h(
          "div",
          { class: "row spread" },
          h("h3", null, variant.name),
          linkButton(`Play ${variant.name}`, withVariant("/deal", variant.key), { size: "small" }),
        ),
        p(CHARACTERS[variant.key]),
        facts(variant),
      ),
    ),
  );
}

/** @param {Variant} variant */
function facts(variant) {
  const filled = variant.dealt_to_cells ? ` (${variant.dealt_to_cells} filled at the deal)` : "";
  const entries = {
    Columns: `${variant.columns}, built down ${builds(variant)}`,
    Cells: `${variant.cells}${filled}`,
    "Empty column": `takes ${emptyColumnTakes(variant)}`,
    "Longest run": RUN_LIMITS[variant.run_limit],
  };
  const pairs = Object.entries(entries).map(([name, fact]) => [
    h("dt", { class: "muted" }, name),
    h("dd", null, fact),
  ]);
  return h("dl", null, pairs);
}
