import { explain } from "../connection/errors.js";
import { runBusy } from "./buttons.js";
import { h, uniqueId } from "./dom.js";
import { useStyles } from "./styles.js";

useStyles(import.meta.url, "./fields.css");

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{value: string, label: string}} Option */

/** An option whose label is its value, with a capital. @param {string} value @returns {Option} */
export const option = (value) => ({ value, label: value[0].toUpperCase() + value.slice(1) });

/** Labels a control. @param {string} label @param {HTMLElement} control @param {Child} [help] */
export function field(label, control, help) {
  control.id ||= uniqueId();
  const note = help ? h("small", { id: uniqueId() }, help) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/**
 * Labels a control that has a button beside it.
 * @param {string} label @param {HTMLElement} control @param {HTMLElement} button @param {Child} [help]
 */
export function fieldWithButton(label, control, button, help) {
  const element = field(label, control, help);
  element.classList.add("with-button");
  control.after(button);
  return element;
}

/**
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => void} [onChange]
 */
export function select(options, value, onChange) {
  const element = h(
    "select",
    { onchange: () => onChange?.(element.value) },
    options.map((each) =>
      h("option", { value: each.value, selected: each.value === value }, each.label),
    ),
  );
  return element;
}

/**
 * An on/off switch.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 * @param {Child} [help]
 */
export function toggle(label, checked, onChange, help) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.onchange = () => onChange(input.checked);
  const element = field(label, input, help);
  element.classList.add("toggle");
  return element;
}

/**
 * A few choices side by side, of which one is taken.
 * @param {string} label read out, not shown
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function segmented(label, options, value, onChange) {
  const name = uniqueId();
  const choice = (/** @type {Option} */ each) => {
    const input = h("input", { type: "radio", name, checked: each.value === value });
    input.onchange = () => onChange(each.value);
    return h("label", null, input, each.label);
  };
  const attributes = { class: "segmented", role: "radiogroup", "aria-label": label };
  return h("div", attributes, options.map(choice));
}

/**
 * A form that is busy while `submit` runs, and shows its failure below the fields.
 * @param {(values: Record<string, string>) => unknown} submit gets the named controls' values
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  const problem = h("p", { class: "form-error", role: "alert" });
  const element = h("form", { class: "stack" }, children, problem);
  element.onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = "";
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    runBusy(element, () => submit(Object.fromEntries(values))).catch((error) => {
      problem.textContent = explain(error);
      problem.scrollIntoView({ block: "nearest" });
    });
  };
  return element;
}
