import { setting } from "#storage/setting.ts";

/** Empty until the visitor chooses, and then the browser's languages decide. */
export const chosenLanguage = setting<string>("language", "");
