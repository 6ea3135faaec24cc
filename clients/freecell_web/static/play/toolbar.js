/** @import { Command } from "./commands.js" */
import { meantElsewhere } from "../table/keyboard.js";
import { button } from "../ui/buttons.js";

/**
 * Give each command a button and its keys.
 * @param {HTMLElement} toolbar
 * @param {Command[]} commands
 * @param {AbortSignal} signal
 * @returns {() => void} Brings the buttons up to date.
 */
export function fillToolbar(toolbar, commands, signal) {
  const buttons = commands.map(({ label, icon, keys, run }) => {
    const element = button(label, run, { kind: "quiet", icon });
    element.title = `${label} (${keys[0].toUpperCase()})`;
    element.dataset.key = keys[0];
    return toolbar.appendChild(element);
  });

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (meantElsewhere(event) || event.altKey) return;
    const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const index = commands.findIndex(({ keys }) => keys.includes(held + event.key.toLowerCase()));
    if (index < 0) return;
    event.preventDefault();
    buttons[index].click();
  }
  // On the window, so that the table has had the key first.
  window.addEventListener("keydown", press, { signal });

  return () =>
    commands.forEach(({ enabled }, index) => {
      buttons[index].disabled = enabled ? !enabled() : false;
    });
}
