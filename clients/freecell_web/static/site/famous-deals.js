import { h } from "../ui/dom.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./tiles.css");

const FAMOUS_DEALS = [
  { deal: 1, story: "Where the numbers begin. It is a hard one." },
  { deal: 617, story: "Often taken for impossible. It is not." },
  { deal: 1941, story: "Widely called the hardest of the classic deals." },
  { deal: 10692, story: "Another that has cost good players their evening." },
  { deal: 11982, story: "The one classic deal that cannot be won." },
  { deal: 146692, story: "The next that cannot be won, a long way on." },
];

export function famousDeals() {
  const tiles = FAMOUS_DEALS.map(({ deal, story }) =>
    h(
      "a",
      { class: "tile deal-tile", href: `/deal/${deal}` },
      h("strong", null, h("span", { class: "visually-hidden" }, "Deal "), deal),
      h("small", null, story),
    ),
  );
  return section("Famous FreeCell deals", h("div", { class: "deal-tiles" }, tiles));
}
