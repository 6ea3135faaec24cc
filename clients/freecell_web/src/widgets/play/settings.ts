import { setting } from "#storage/setting.ts";

/** Whether the clock, par and ghosts are hidden. */
export const calm = setting("calm", false);
export const sounds = setting("sounds", false);
/** Whether a light says that the game can still be won. */
export const outlook = setting("outlook", false);
