import { fill, h, uniqueId } from "./dom.js";
import { useStyles } from "./styles.js";

useStyles(import.meta.url, "./tabs.css");

/** @typedef {{value: string, label: string, render: () => import("./dom.js").Child}} Tab */

/**
 * A row of tabs over the chosen one's content, which is rendered each time that it is chosen.
 * @param {string} label read out, not shown
 * @param {Tab[]} items
 * @param {{value?: string | null, onChange?: (value: string) => void}} [options]
 */
export function tabs(label, items, { value, onChange } = {}) {
  const panel = h("div", { role: "tabpanel", id: uniqueId() });
  const buttons = items.map((item, index) => {
    const attributes = { type: "button", role: "tab", id: uniqueId(), "aria-controls": panel.id };
    return h("button", { ...attributes, onclick: () => choose(index) }, item.label);
  });
  const list = h("div", { class: "tabs", role: "tablist", "aria-label": label }, buttons);
  const named = items.findIndex((item) => item.value === value);
  let chosen = Math.max(named, 0);

  function show() {
    buttons.forEach((button, index) => {
      button.ariaSelected = String(index === chosen);
      button.tabIndex = index === chosen ? 0 : -1;
    });
    panel.setAttribute("aria-labelledby", buttons[chosen].id);
    fill(panel, items[chosen].render());
  }

  /** @param {number} index */
  function choose(index) {
    chosen = (index + items.length) % items.length;
    onChange?.(items[chosen].value);
    show();
    buttons[chosen].focus();
  }

  list.onkeydown = (event) => {
    const index = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    choose(index);
  };
  show();
  // On a narrow screen the list scrolls sideways, and the chosen tab may lie beyond its edge.
  requestAnimationFrame(() => {
    const { right } = buttons[chosen].getBoundingClientRect();
    list.scrollLeft += Math.max(right - list.getBoundingClientRect().right, 0);
  });
  return h("div", { class: "stack" }, list, panel);
}
