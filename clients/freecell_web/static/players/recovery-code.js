import { connection } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { SITE_NAME } from "../shell/router.js";
import { setting } from "../shell/settings.js";
import { sleep } from "../shell/timers.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copyText, publicUrl } from "../ui/share.js";
import { useStyles } from "../ui/styles.js";
import { toast } from "../ui/toast.js";
import { saveFile } from "./download.js";

useStyles(import.meta.url, "./account.css");

/** True from asking for a code until one is shown. main.js reads it too, to fetch this module only then. */
export const codeOwed = setting("recovery-code-owed", false);

const RETRY_MS = 500;
export const CODE_OWED = "Your recovery code did not reach you.";

/**
 * Sends a request whose reply holds a recovery code. If the reply is lost, a code may have been made
 * that nobody has seen, so `again` is sent until the server answers.
 * @template Reply
 * @param {() => Promise<Reply>} send
 * @param {() => Promise<Reply>} [again]
 */
export async function askForCode(send, again = send) {
  const wasOwed = codeOwed.get();
  codeOwed.set(true);
  for (let isFirst = true; ; isFirst = false) {
    try {
      return await (isFirst ? send : again)();
    } catch (error) {
      if (!(error instanceof RequestError && error.isOutcomeUnknown)) {
        if (isFirst) codeOwed.set(wasOwed);
        throw error;
      }
      await sleep(error.retryMs + RETRY_MS);
    }
  }
}

/** For a visit after one that closed before its code came. */
export async function remindOfCode() {
  const { claimed } = await connection.request("account", {}, { retry: true });
  if (!claimed || location.pathname === "/account") return;
  toast([`${CODE_OWED} `, h("a", { href: "/account" }, "Make a new one")], { ms: 20_000 });
}

/** @param {string} name @param {string} code */
export function showRecoveryCode(name, code) {
  codeOwed.set(false);
  const note = `${SITE_NAME}, ${publicUrl("/account")}\nName: ${name}\nRecovery code: ${code}\n`;
  const save = () => saveFile("freecell-recovery-code.txt", note, "text/plain");
  const dialog = openDialog({
    title: "Your recovery code",
    content: [
      h(
        "p",
        null,
        "If you forget your password, this code gets you back in. It is shown only now.",
      ),
      h("p", { class: "recovery-code" }, code),
      h(
        "div",
        { class: "row" },
        button("Copy", () => copyText(code), { icon: "copy" }),
        button("Save as a file", save, { icon: "download" }),
      ),
    ],
    actions: button("I have kept it", () => dialog.close(), { kind: "primary" }),
  });
  // A stray tap beside the dialog must not lose the code.
  dialog.onmousedown = null;
}
