// The player's choices of how every table looks and answers.

import { setting } from "#storage/setting.ts";

export const colourBlind = setting("colour-blind", false);
export const leftHanded = setting("left-handed", false);
export const largePrint = setting("large-print", false);
export const cellsBelow = setting("cells-below", false);
/** Whether the piles' names are shown. */
export const notation = setting("notation", false);
/** Whether cards carry the letters of the page's language, such as B, D and K in German. */
export const localLetters = setting("local-letters", false);
export const speed = setting("speed", "normal");
export const clickHome = setting("click-home", true);
/** Whether one click or tap sends a card to its best place. */
export const oneTap = setting("one-tap", false);

/** How long animations take at each speed. */
export const PACES: Record<string, number> = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };
