import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/fields.js";

/**
 * A form in a dialog, which closes once `submit` has succeeded.
 * @param {object} parts
 * @param {string} parts.title
 * @param {import("../ui/dom.js").Child} parts.content
 * @param {string} parts.confirm
 * @param {boolean} [parts.danger]
 * @param {(values: Record<string, string>) => Promise<unknown>} parts.submit
 */
export function formDialog({ title, content, confirm, danger, submit }) {
  const element = form(async (values) => {
    await submit(values);
    dialog.close();
  }, content);
  element.append(
    h(
      "div",
      { class: "row dialog-actions" },
      button("Cancel", () => dialog.close()),
      button(confirm, null, { kind: danger ? "danger" : "primary" }),
    ),
  );
  const dialog = openDialog({ title, content: element });
}
