// The visitor's own name: showing it, and changing it.

import { connection } from "../connection/connection.js";
import { h } from "../ui/dom.js";
import { formDialog } from "../ui/form-dialog.js";
import { nameField } from "./inputs.js";

/** It follows a change of name. @param {AbortSignal} signal */
export function ownName(signal) {
  const name = h("bdi", null, connection.player?.name);
  connection.onPlayer((player) => name.replaceChildren(player.name), signal);
  return h("strong", null, name);
}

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
