import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copyText, publicUrl } from "../ui/share.js";
import { useStyles } from "../ui/styles.js";
import { saveFile } from "./download.js";

useStyles(import.meta.url, "./account.css");

/** @param {string} name @param {string} code */
export function showRecoveryCode(name, code) {
  const note = `FreeCell Arena, ${publicUrl("/account")}\nName: ${name}\nRecovery code: ${code}\n`;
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
