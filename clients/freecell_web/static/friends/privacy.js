/** @import { SetPrivacy } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { option, segmented } from "../ui/fields.js";
import { toastError } from "../ui/toast.js";
import { isPrivateServer } from "./actions.js";

/** The choice of who may watch. @param {string} privacy As the server has it. */
export function privacyChoice(privacy) {
  // Where all are friends, the first two choices are one.
  const values = isPrivateServer() ? ["friends", "nobody"] : ["everyone", "friends", "nobody"];
  let stored = privacy;
  const show = (/** @type {string} */ value) => {
    stored = value;
    element.querySelectorAll("input")[Math.max(values.indexOf(value), 0)].checked = true;
  };
  const choose = (/** @type {string} */ value) =>
    connection.request("privacy", { privacy: /** @type {SetPrivacy["privacy"]} */ (value) }).then(
      () => show(value),
      (error) => {
        toastError(error);
        show(stored);
      },
    );
  const element = segmented("Who may watch", values.map(option), privacy, choose);
  show(privacy);
  return Object.assign(element, { show });
}
