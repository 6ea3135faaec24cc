// The buttons with which a moderator rules. Each passes the case, as it then stands, to `after`.

/** @import { Case } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { formDialog } from "../ui/form-dialog.js";
import { useStyles } from "../ui/styles.js";
import { toast } from "../ui/toast.js";

useStyles(import.meta.url, "./moderation.css");

/** @typedef {(ruled: Case) => unknown} After */

/** @param {Case} found @param {After} after @param {"small"} [size] */
export function resultButtons({ result, waiting, own }, after, size) {
  if (!result) return null;
  if (own) return note("This is your own result, so someone else rules on it.");
  const { game, standing } = result;
  const clear = async () =>
    done("The result counts.", await connection.request("moderation.clear", { game }), after);
  const remove = () =>
    askReason("Remove this result", "Remove", async (reason) => {
      const ruled = await connection.request("moderation.remove", { game, reason });
      done("The result is off the boards.", ruled, after);
    });
  return [
    (waiting || standing !== "counted") && button("Let it count", clear, { kind: "primary", size }),
    (waiting || standing !== "removed") && button("Remove", remove, { size }),
  ];
}

/** @param {Case} found @param {After} after */
export function playerButtons({ player, name, banned, moderator, waiting, result }, after) {
  if (moderator) return !result && note("Only the operator can rule on a moderator.");
  const dismiss = async () =>
    done("Reports closed.", await connection.request("moderation.dismiss", { player }), after);
  const unban = async () =>
    done("The ban is lifted.", await connection.request("moderation.unban", { player }), after);
  const ban = () =>
    askReason(`Ban ${name}`, "Ban", async (reason) => {
      const ruled = await connection.request("moderation.ban", { player, reason });
      done("The player is off the boards.", ruled, after);
    });
  const rename = () =>
    formDialog({
      title: `Rename ${name}`,
      content: field("New name", textInput("name", { required: true }), "The log keeps the old."),
      confirm: "Rename",
      async submit(values) {
        const ruled = await connection.request("moderation.rename", { player, name: values.name });
        done("Renamed.", ruled, after);
      },
    });
  const look = result ? /** @type {const} */ ({ kind: "quiet" }) : {};
  return [
    !result && waiting && button("Dismiss", dismiss, { kind: "primary" }),
    button("Rename", rename, look),
    banned ? button("Lift the ban", unban, look) : button("Ban", ban, look),
  ];
}

/** @param {string} title @param {string} confirm @param {(reason: string) => Promise<void>} rule */
function askReason(title, confirm, rule) {
  const help = "The player is shown it. You can reverse this from the log.";
  formDialog({
    title,
    content: field("Reason", textInput("reason", { maxlength: 300 }), help),
    confirm,
    danger: true,
    submit: ({ reason }) => rule(reason),
  });
}

/** @param {string} words @param {Case} ruled @param {After} after */
function done(words, ruled, after) {
  toast(words);
  after(ruled);
}

/** @param {string} name @param {Record<string, unknown>} attributes */
const textInput = (name, attributes) => h("input", { name, autocomplete: "off", ...attributes });

/** @param {string} text */
const note = (text) => h("p", { class: "muted" }, text);
