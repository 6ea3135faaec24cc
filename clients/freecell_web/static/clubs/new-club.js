import { connection, requestKey } from "../connection/connection.js";
import { navigate } from "../shell/router.js";
import { VARIANT_OPTIONS } from "../site/variant-text.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { field, form, select } from "../ui/fields.js";

/** @param {string} [value] */
export const nameInput = (value) =>
  h("input", { name: "name", value, required: true, maxlength: 80, autocomplete: "off" });

/** @param {AbortSignal} signal */
export function newClubForm(signal) {
  const game = select(VARIANT_OPTIONS, "freecell");
  const create = async (/** @type {Record<string, string>} */ { name }) => {
    const fields = { name, variant: game.value, key: requestKey() };
    const { club } = await connection.request("club.create", fields, { signal, retry: true });
    navigate(`/club/${club.id}`);
  };
  return form(
    create,
    field("Club name", nameInput()),
    field("Game", game, "Its daily is the one that scores. It cannot be changed later."),
    button("Make the club", null, { kind: "primary", icon: "plus" }),
  );
}
