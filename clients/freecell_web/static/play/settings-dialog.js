/** @import { Setting } from "../shell/settings.js" */
import { theme } from "../shell/theme.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { option, segmented, toggle } from "../ui/fields.js";
import {
  clickHome,
  colourBlind,
  leftHanded,
  oneTap,
  outlook,
  PACES,
  sounds,
  speed,
} from "./settings.js";

export function openSettings() {
  openDialog({
    title: "Settings",
    content: [
      choice("Theme", theme, ["system", "light", "dark"]),
      choice("Animation", speed, Object.keys(PACES)),
      flag("Colour-blind deck", colourBlind, "Hearts and diamonds are hollow, on tinted cards."),
      flag("Left-handed layout", leftHanded, "Cells and foundations change sides."),
      flag("Sounds", sounds),
      flag("A click sends a card home", clickHome),
      flag("One-tap play", oneTap, "On a touch screen, one tap sends a card to its best place."),
      flag("Show whether the game can still be won", outlook, "In unranked games."),
    ],
  });
}

/** @param {string} label @param {Setting<boolean>} setting @param {string} [help] */
const flag = (label, setting, help) => toggle(label, setting.get(), setting.set, help);

/** @param {string} label @param {Setting<any>} setting @param {string[]} values */
function choice(label, setting, values) {
  const control = segmented(label, values.map(option), setting.get(), setting.set);
  return h("div", { class: "row spread" }, h("b", { "aria-hidden": true }, label), control);
}
