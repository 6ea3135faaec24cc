// Fields that password managers understand.

import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";

/** @param {{value?: string, required?: boolean, label?: string, help?: string}} [options] */
export function nameField({ value, required = true, label = "Name", help } = {}) {
  const attributes = { name: "name", value, required, dir: "auto", autocomplete: "username" };
  return field(
    label,
    h("input", { ...attributes, autocapitalize: "off", spellcheck: "false" }),
    help,
  );
}

/** @param {string} [label] */
export function passwordField(label = "Password") {
  const attributes = { type: "password", name: "password", autocomplete: "current-password" };
  return field(label, h("input", { ...attributes, required: true }));
}

/** @param {string} label */
export function newPasswordField(label) {
  const attributes = { type: "password", name: "new_password", autocomplete: "new-password" };
  const input = h("input", { ...attributes, required: true, minlength: 8 });
  return field(label, input, "At least 8 characters.");
}

/** Tells a password manager whose password a form is about. @param {string} name */
export function hiddenName(name) {
  return h("input", { value: name, autocomplete: "username", hidden: true });
}
