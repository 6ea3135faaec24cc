import { setting } from "./settings.js";

/** index.html reads this setting too, so that the first paint has the right colours. */
export const theme = setting("theme", /** @type {"system" | "light" | "dark"} */ ("system"));
