import { connection } from "../connection/connection.js";
import { formDialog } from "../ui/form-dialog.js";
import { nameField } from "./inputs.js";

/** @param {string} name */
async function setName(name) {
  if (name === connection.player?.name) return;
  connection.setPlayer((await connection.request("account.rename", { name })).player);
}

export function changeName() {
  formDialog({
    title: "Change your name",
    content: nameField({
      value: connection.player?.name,
      help: "Everyone sees it. Any script will do.",
    }),
    confirm: "Save",
    submit: ({ name }) => setName(name),
  });
}
