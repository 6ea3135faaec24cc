/** @import { Period } from "./days.js" */
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { periodName, step } from "./days.js";

useStyles(import.meta.url, "./stepper.css");

/**
 * A period's name between buttons for the one before and the next, which stop at today.
 * @param {Period} period
 * @param {string} day
 * @param {string} today
 * @param {(day: string) => void} onChange
 * @param {string} [earliest] the first day that can be stepped back to
 */
export function stepper(period, day, today, onChange, earliest = "") {
  const [before, next] = [step(period, day, -1), step(period, day, 1)];
  return h(
    "div",
    { class: "board-stepper" },
    arrow(`Previous ${period}`, "back", () => onChange(before), before >= earliest),
    h("h2", null, periodName(period, day, today)),
    arrow(`Next ${period}`, "forward", () => onChange(next), next <= today),
  );
}

/** @param {string} label @param {"back" | "forward"} icon @param {() => void} action @param {boolean} enabled */
export function arrow(label, icon, action, enabled) {
  const element = button(label, action, { kind: "quiet", icon, iconOnly: true });
  element.disabled = !enabled;
  return element;
}
