// What the gauntlet's page and the end of one of its games have in common.

/** @import { GameInfo, Gauntlet } from "../connection/messages.js" */
import { connection, requestKey } from "../connection/connection.js";
import { dealPath, GRADES } from "../play/titles.js";
import { navigate } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { counted } from "../ui/format.js";

/** It always names the game, so that a reload finds the run whatever was chosen last. @param {string} variant */
export const gauntletPath = (variant) => `/gauntlet?variant=${variant}`;

/** @param {string} variant @param {AbortSignal} signal */
export const fetchGauntlet = (variant, signal) =>
  connection.request("gauntlet", { variant }, { signal, retry: true });

/** @param {string} label @param {string} variant @param {Gauntlet} shown @param {AbortSignal} signal */
export function dealButton(label, variant, shown, signal) {
  async function deal() {
    // If another tab has moved on, this button's words no longer hold: show how things stand.
    if ((await fetchGauntlet(variant, signal)).number === shown.number) {
      const fields = { variant, gauntlet: true, key: requestKey() };
      await connection.request("start", fields, { signal, retry: true });
    }
    await navigate(gauntletPath(variant));
  }
  return button(label, deal, { kind: "gold", icon: "play" });
}

/** @param {Gauntlet} gauntlet */
export function nextInWords({ number, grade, held }) {
  const waiting = held ? ` ${counted(held, "held win")} will count only if cleared.` : "";
  return `The ${number === 1 ? "first" : "next"} deal is graded ${GRADES[grade - 1].toLowerCase()}.${waiting}`;
}

/** What can be learnt from the game that ended a run. @param {GameInfo} game */
export function lookBack({ id, variant, deal, moves }) {
  return [
    moves > 0 && linkButton("Review", `/game/${id}?review`),
    deal && linkButton("Practise this deal", dealPath(variant, deal)),
  ];
}
