import { onLeave } from "../shell/router.js";
import { button } from "./buttons.js";
import { h, uniqueId } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Opens a modal dialog. Escape, the backdrop, its close button and leaving the page all close it.
 * @param {{title: string, content: Child, actions?: Child, wide?: boolean, signal?: AbortSignal}} parts
 *   `signal` closes it too
 * @returns {HTMLDialogElement}
 */
export function openDialog({ title, content, actions, wide, signal }) {
  const titleId = uniqueId();
  /** @returns {void} */
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { class: ["dialog", wide && "wide"], "aria-labelledby": titleId },
    h(
      "div",
      { class: "stack" },
      h("h2", { id: titleId }, title),
      content,
      actions && h("div", { class: "row dialog-actions" }, actions),
      button("Close", close, { kind: "quiet", icon: "close", iconOnly: true }),
    ),
  );
  const open = new AbortController();
  dialog.onmousedown = (event) => {
    if (event.target === dialog) close();
  };
  dialog.addEventListener("close", () => {
    open.abort();
    document.body.append(...dialog.querySelectorAll(".toasts"));
    dialog.remove();
  });
  onLeave(close, open.signal);
  signal?.addEventListener("abort", close, { signal: open.signal });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {{title: string, text: Child, confirm: string, cancel?: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, confirm, cancel = "Cancel", danger }) {
  const dialog = openDialog({
    title,
    content: h("p", null, text),
    actions: [
      button(cancel, () => dialog.close()),
      button(confirm, () => dialog.close("yes"), { kind: danger ? "danger" : "primary" }),
    ],
  });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
