import { setting } from "./settings.js";

/** index.html reads this setting too, so that the first paint has the right colours. */
export const theme = setting("theme", /** @type {"system" | "light" | "dark"} */ ("system"));

export const felt = setting("felt", "green");

/** The felts that ui/tokens.css has, each with the colour for the browser's own bar. @type {Record<string, string>} */
export const FELTS = { green: "#0f3227", blue: "#10283f", wine: "#35121c", slate: "#1c2126" };

/** Keep the page's colours in step with the settings. */
export function followTheme() {
  const { dataset } = document.documentElement;
  theme.watch((value) => {
    dataset.theme = value;
  });
  felt.watch((value) => {
    dataset.felt = value;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", FELTS[value]);
  });
}
