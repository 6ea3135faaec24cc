/** @import { Table } from "../table/table.js" */
import { setting } from "../shell/settings.js";

export const colourBlind = setting("colour-blind", false);
export const leftHanded = setting("left-handed", false);
export const largePrint = setting("large-print", false);
export const cellsBelow = setting("cells-below", false);
export const notation = setting("notation", false);
export const calm = setting("calm", false);
export const speed = setting("speed", "normal");
export const sounds = setting("sounds", false);
export const clickHome = setting("click-home", true);
export const oneTap = setting("one-tap", false);
export const outlook = setting("outlook", false);

/** How long animations take at each speed. @type {Record<string, number>} */
export const PACES = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };

/** Keep a table's look in step with the player's settings.
 * @param {Table} table @param {AbortSignal} signal @param {{largePrint?: boolean}} [fixed] */
export function followSettings(table, signal, fixed) {
  const apply = () =>
    table.setLook({
      colourBlind: colourBlind.get(),
      largePrint: largePrint.get(),
      leftHanded: leftHanded.get(),
      cellsBelow: cellsBelow.get(),
      notation: notation.get(),
      pace: PACES[speed.get()] ?? 1,
      ...fixed,
    });
  for (const each of [colourBlind, largePrint, leftHanded, cellsBelow, notation, speed]) {
    each.watch(apply, signal);
  }
}
