/** @import { Report } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { button } from "../ui/buttons.js";
import { field, select } from "../ui/fields.js";
import { formDialog } from "../ui/form-dialog.js";
import { toast } from "../ui/toast.js";

/** @typedef {NonNullable<Report["reason"]>} Reason */

const GAME_REASONS = [
  { value: "solver", label: "A solver seems to have chosen the moves" },
  { value: "copied", label: "It copies someone else's game" },
  { value: "second_account", label: "The player had seen the deal before" },
  { value: "name", label: "The player's name is offensive" },
  { value: "other", label: "Something else" },
];
const PLAYER_REASONS = [
  { value: "name", label: "Their name is offensive or misleading" },
  { value: "solver", label: "They seem to use a solver" },
  { value: "copied", label: "They copy others' games" },
  { value: "second_account", label: "They have a second account" },
  { value: "other", label: "Something else" },
];

/** @param {{id: string}} game someone else's, finished */
export function reportButton({ id }) {
  const send = (/** @type {Reason} */ reason) =>
    connection.request("report", { game: id, reason }, { retry: true });
  const ask = () => askWhy("Report this game", GAME_REASONS, send);
  return button("Report", ask, { kind: "quiet", size: "small" });
}

/** @param {string} player another's id @param {import("../ui/buttons.js").Look} [look] */
export function reportPlayerButton(player, look) {
  const send = (/** @type {Reason} */ reason) =>
    connection.request("report.player", { player, reason }, { retry: true });
  const ask = () => askWhy("Report this player", PLAYER_REASONS, send);
  return button("Report", ask, look);
}

/** @param {string} title @param {typeof GAME_REASONS} reasons @param {(reason: Reason) => Promise<unknown>} send */
function askWhy(title, reasons, send) {
  const reason = select(reasons, reasons[0].value);
  formDialog({
    title,
    content: field("What is wrong?", reason, "The player is not told who reported it."),
    confirm: "Send report",
    async submit() {
      await send(/** @type {Reason} */ (reason.value));
      toast("Thank you. The report is with whoever runs this server.");
    },
  });
}
