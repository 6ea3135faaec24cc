/** @import { Report } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { button } from "../ui/buttons.js";
import { field, select } from "../ui/fields.js";
import { formDialog } from "../ui/form-dialog.js";
import { toast } from "../ui/toast.js";

const REASONS = [
  { value: "solver", label: "A solver seems to have chosen the moves" },
  { value: "copied", label: "It copies someone else's game" },
  { value: "second_account", label: "The player had seen the deal before" },
  { value: "name", label: "The player's name is offensive" },
  { value: "other", label: "Something else" },
];

/** @param {{id: string}} game someone else's, finished */
export function reportButton(game) {
  return button("Report", () => askWhy(game.id), { kind: "quiet", size: "small" });
}

/** @param {string} game */
function askWhy(game) {
  const reason = select(REASONS, "solver");
  formDialog({
    title: "Report this game",
    content: field("What is wrong?", reason, "The player is not told who reported it."),
    confirm: "Send report",
    async submit() {
      const chosen = /** @type {Report["reason"]} */ (reason.value);
      await connection.request("report", { game, reason: chosen }, { retry: true });
      toast("Thank you. The report is with whoever runs this server.");
    },
  });
}
