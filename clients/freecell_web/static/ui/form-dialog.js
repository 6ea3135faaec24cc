import { button } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { form } from "./fields.js";

/**
 * A form in a dialog, which closes once `submit` has succeeded.
 * @param {object} parts
 * @param {string} parts.title
 * @param {import("./dom.js").Child} parts.content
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
