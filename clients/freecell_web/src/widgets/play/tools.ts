// What a player needs only once the cards are dealt. See `load-tools.ts`.

export { Audience } from "#widgets/friends/audience.tsx";
export { GhostStrip } from "#widgets/ghosts/ghost-strip.tsx";
export { Ending } from "./ending.tsx";
export { showHint } from "./hint.ts";
export { openKeys } from "./keys-dialog.tsx";
export { openNewGame } from "./new-game.tsx";
export { askToPause, askToRestart, giveUp } from "./questions.ts";
export { settingsCommand } from "./settings-dialog.tsx";
