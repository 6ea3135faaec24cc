// Signing in merges the guest into the account. If that would cost a ranked result, the player chooses.

/** @import { Requests, SignedIn } from "../connection/messages.js" */
import { RequestError } from "../connection/errors.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @typedef {Requests["account.sign_in"]["merge"]} Merge */

/** @param {(merge: Merge) => Promise<SignedIn>} signIn @returns {Promise<SignedIn | null>} Null if the player cancels. */
export async function askingBeforeMerge(signIn) {
  try {
    return await signIn("ask");
  } catch (error) {
    if (!(error instanceof RequestError && error.code === "confirm")) throw error;
    const merge = await choose(error.message);
    return merge ? signIn(merge) : null;
  }
}

/** @param {string} warning @returns {Promise<Merge>} */
function choose(warning) {
  const apart =
    "Without merging, the account stays as it is. The guest’s games stay under the guest’s name, and this device cannot go back to them.";
  const dialog = openDialog({
    title: "Bring this guest’s games along?",
    content: [h("p", null, warning), h("p", null, apart)],
    actions: [
      button("Cancel", () => dialog.close()),
      button("Merge and sign in", () => dialog.close("yes")),
      button("Sign in without merging", () => dialog.close("no"), { kind: "primary" }),
    ],
  });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () =>
      resolve(/** @type {Merge} */ (dialog.returnValue || undefined)),
    );
  });
}
