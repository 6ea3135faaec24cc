import { setting } from "#storage/setting.ts";

/** The shell reads this setting too, so that the first paint has the right colours. */
export const theme = setting<"system" | "light" | "dark">("theme", "system");

export const felt = setting<string>("felt", "green");

/** The felts that tokens.css has, each with the colour for the browser's own bar. */
export const FELTS: Record<string, string> = {
  green: "#0f3227",
  blue: "#10283f",
  wine: "#35121c",
  slate: "#1c2126",
};
