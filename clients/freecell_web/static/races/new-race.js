/** @import { Selection } from "../play/selector.js" */
import { connection, requestKey } from "../connection/connection.js";
import { parseDeal } from "../play/deals.js";
import { navigate } from "../shell/router.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { field, form, segmented, select, toggle } from "../ui/fields.js";
import { TIME_LIMITS } from "./words.js";

const SOURCES = [
  { value: "secret", label: "Fresh" },
  { value: "deal", label: "Numbered" },
  { value: "daily", label: "Daily" },
];
/** @type {Record<string, string>} */
const ABOUT = {
  secret: "A deal of the chosen grade that nobody has seen, and that can be won.",
  deal: "Whatever its grade. The others learn its number at the start.",
  daily:
    "Today’s deal with all the cells, as each racer’s ranked attempt. Only those who have not seen it can join.",
};

/** @param {() => Selection} selection @param {AbortSignal} signal */
export function newRaceForm(selection, signal) {
  let source = "secret";
  let openBoards = false;
  const about = h("p", { class: "muted" });
  const number = h("input", { inputmode: "numeric", autocomplete: "off" });
  const limit = select(TIME_LIMITS, `${15 * 60_000}`);
  const numberField = field("Deal number", number);
  const limitField = field("Time limit", limit);

  function choose(/** @type {string} */ value) {
    source = value;
    about.textContent = ABOUT[source];
    numberField.hidden = source !== "deal";
    limitField.hidden = source === "daily";
  }

  async function create() {
    const { variant, grade, cells } = selection();
    const fields = {
      variant,
      grade: source === "secret" ? grade : null,
      cells: source === "daily" ? null : cells,
      deal: source === "deal" ? parseDeal(number.value) : null,
      daily: source === "daily",
      limit_ms: Number(limit.value),
      open_boards: openBoards,
      key: requestKey(),
    };
    const { race } = await connection.request("race.create", fields, { signal, retry: true });
    navigate(`/race/${race.id}`);
  }

  choose(source);
  return form(
    create,
    segmented("Deal", SOURCES, source, choose),
    about,
    numberField,
    limitField,
    toggle(
      "Watchers see the cards",
      openBoards,
      (on) => {
        openBoards = on;
      },
      "A racer could then look at the others’ boards in a second window.",
    ),
    button("Create a race", null, { kind: "primary", icon: "flag" }),
  );
}
