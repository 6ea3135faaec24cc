/** @import { Replies, Requests, SignedIn } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { disconnected } from "../connection/errors.js";
import { Link } from "../connection/link.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/fields.js";
import { formDialog } from "../ui/form-dialog.js";
import { toast } from "../ui/toast.js";
import { nameField, newPasswordField, passwordField } from "./inputs.js";
import { askingBeforeMerge } from "./merging.js";
import { askForCode, showRecoveryCode } from "./recovery-code.js";

/** Whether the server lets this visitor in, once that is known. */
export function isAdmitted() {
  return connection.ready().then(
    () => true,
    () => false,
  );
}

/**
 * Sends a request that needs no hello: for a visitor who is shut out, on a socket of its own.
 * @template {keyof Requests} Type
 * @param {Type} type
 * @param {Requests[Type]} fields
 * @returns {Promise<Replies[Type]>}
 */
export async function requestAsAnyone(type, fields) {
  if (await isAdmitted()) return connection.send([type, fields]);
  return new Promise((resolve, reject) => {
    /** @type {Link} */
    const link = new Link({
      onOpen: () =>
        link
          .request(type, fields)
          .then(resolve, reject)
          .finally(() => link.end()),
      onEvent: () => {},
      onEnd: () => reject(disconnected()),
    });
  });
}

/** Makes this browser the player's that a reply names. @param {SignedIn | null} signedIn Null if they cancelled. */
export async function become(signedIn) {
  if (!signedIn) return;
  const { player, token, recovery_code } = signedIn;
  try {
    await connection.signIn(token);
    toast(["Signed in as ", h("bdi", { style: { "overflow-wrap": "anywhere" } }, player.name)]);
  } finally {
    if (recovery_code) showRecoveryCode(player.name, recovery_code);
  }
}

export function signInForm() {
  return form(
    async ({ name, password }) =>
      become(
        await askingBeforeMerge((merge) =>
          requestAsAnyone("account.sign_in", { name, password, merge }),
        ),
      ),
    nameField(),
    passwordField(),
    h(
      "div",
      { class: "row spread" },
      button("Sign in", null),
      button("Forgot your password?", recover, { kind: "quiet", size: "small" }),
    ),
  );
}

function recover() {
  const code = { name: "recovery_code", required: true, autocomplete: "off", spellcheck: "false" };
  formDialog({
    title: "Get back in",
    content: [
      nameField(),
      field(
        "Recovery code",
        h("input", code),
        "You got it with your password. If it is lost too, ask whoever runs this server.",
      ),
      newPasswordField("New password"),
    ],
    confirm: "Set password",
    submit: async (values) =>
      become(await askingBeforeMerge((merge) => useRecoveryCode(values, merge))),
  });
}

/** @param {Record<string, string>} values @param {import("./merging.js").Merge} merge */
function useRecoveryCode({ name, recovery_code, new_password: password }, merge) {
  const send = () =>
    requestAsAnyone("account.recover", { name, recovery_code, new_password: password, merge });
  // If the lost request was carried out, the code is used up and the new password works.
  const again = () =>
    send().catch(async (error) => {
      if (error.code !== "unauthorized") throw error;
      const signedIn = await requestAsAnyone("account.sign_in", { name, password, merge });
      await connection.signIn(signedIn.token);
      return {
        ...signedIn,
        recovery_code: (await connection.request("account.recovery", { password })).recovery_code,
      };
    });
  return askForCode(send, again);
}
