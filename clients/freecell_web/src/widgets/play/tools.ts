// What a player needs only once the cards are dealt. See `load-tools.ts`.

export { Ending } from "./ending.tsx";
export { showHint } from "./hint.ts";
export { openKeys } from "./keys-dialog.tsx";
export { openNewGame } from "./new-game.tsx";
export { askToPause, askToRestart, giveUp } from "./questions.ts";
export { settingsCommand } from "./settings-dialog.tsx";
