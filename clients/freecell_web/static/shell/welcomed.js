import { setting } from "./settings.js";

/** Whether the visitor has sat at a table, or has waved the newcomer's offer away. */
export const welcomed = setting("welcomed", false);
