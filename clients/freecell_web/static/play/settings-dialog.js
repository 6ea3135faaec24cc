/** @import { Setting } from "../shell/settings.js" */
import { FELTS, felt, theme } from "../shell/theme.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { option, segmented, toggle } from "../ui/fields.js";
import * as settings from "./settings.js";

export function openSettings() {
  const look = [
    choice("Theme", theme, ["system", "light", "dark"]),
    choice("Felt", felt, Object.keys(FELTS)),
    flag("Large-print deck", settings.largePrint),
    flag(
      "Colour-blind deck",
      settings.colourBlind,
      "Hearts and diamonds are hollow, on tinted cards.",
    ),
    flag("Cells at the bottom", settings.cellsBelow, "Unless a low screen has them at the side."),
    flag("Left-handed layout", settings.leftHanded, "Cells and foundations change sides."),
    flag("Move notation", settings.notation, "Names the piles, and writes moves as 3a in replays."),
  ];
  const play = [
    choice("Animation", settings.speed, Object.keys(settings.PACES)),
    flag("Calm", settings.calm, "Hides the clock, par and ghosts. Games still count."),
    flag("Sounds", settings.sounds),
    flag("A click sends a card home", settings.clickHome),
    flag(
      "One-tap play",
      settings.oneTap,
      "On a touch screen, one tap sends a card to its best place.",
    ),
    flag("Show whether the game can still be won", settings.outlook, "In unranked games."),
  ];
  const content = h(
    "div",
    { class: "columns", style: { "column-gap": "2rem" } },
    group("Table", look),
    group("Play", play),
  );
  openDialog({ title: "Settings", content, wide: true });
}

/** @param {string} title @param {HTMLElement[]} controls */
const group = (title, controls) =>
  h("div", { class: "stack" }, h("h3", { class: "eyebrow" }, title), controls);

/** @param {string} label @param {Setting<boolean>} setting @param {string} [help] */
const flag = (label, setting, help) => toggle(label, setting.get(), setting.set, help);

/** @param {string} label @param {Setting<any>} setting @param {string[]} values */
function choice(label, setting, values) {
  const control = segmented(label, values.map(option), setting.get(), setting.set);
  return h("div", { class: "row spread" }, h("b", { "aria-hidden": true }, label), control);
}
