import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { fieldWithButton, form } from "../ui/fields.js";
import { MAX_DEAL } from "../variants.js";
import { parseDeal } from "./deals.js";

/** Asks for the number of a deal to play. @param {string} label @param {(deal: number) => unknown} onDeal */
export function dealForm(label, onDeal) {
  const input = h("input", { inputmode: "numeric", autocomplete: "off", required: true });
  const help = `1 to ${MAX_DEAL.toLocaleString("en")}, as in Microsoft FreeCell`;
  return form(
    () => onDeal(parseDeal(input.value)),
    fieldWithButton(label, input, button("Play", null), help),
  );
}
