/** @import { Variant } from "../variants.js" */
import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { VARIANTS } from "../variants.js";
import { layoutPicture } from "./pictures.js";
import { summary } from "./variant-text.js";

useStyles(import.meta.url, "./tiles.css");

/** The five games, each a link. @param {(variant: Variant) => string} hrefOf */
export function gameTiles(hrefOf) {
  const tile = (/** @type {Variant} */ variant) =>
    h(
      "a",
      { class: "tile game-tile", href: hrefOf(variant) },
      h("span", { class: "felt" }, layoutPicture(variant)),
      h("span", null, h("strong", null, variant.name), h("small", null, summary(variant))),
    );
  return h("div", { class: "game-tiles" }, Object.values(VARIANTS).map(tile));
}
