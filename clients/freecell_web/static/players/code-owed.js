import { setting } from "../shell/settings.js";

/** True from asking for a recovery code until one is shown, since the reply may be lost. */
export const codeOwed = setting("recovery-code-owed", false);
