// What the buttons of the account page do.

/** @import { Account } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { forgetSavedGames } from "../offline/saved-games.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { formDialog } from "../ui/form-dialog.js";
import { publicUrl } from "../ui/share.js";
import { toast } from "../ui/toast.js";
import { hiddenName, newPasswordField, passwordField } from "./inputs.js";
import { linkBox } from "./link-box.js";
import { askForCode, showRecoveryCode } from "./recovery-code.js";

/** Gives the guest a name and a password, both or neither. @param {string} name @param {string} password */
export async function createAccount(name, password) {
  const claim = () => connection.request("account.claim", { name, password });
  const claimOrRenew = () =>
    claim().catch(async (error) => {
      if (error.code !== "conflict" || !(await connection.request("account")).claimed) throw error;
      return connection.request("account.recovery", { password });
    });
  const { recovery_code } = await askForCode(claim, claimOrRenew);
  scrollTo(0, 0);
  showRecoveryCode(name.trim(), recovery_code);
}

/** @param {Account} account */
export function changePassword({ player }) {
  formDialog({
    title: "Change your password",
    content: [
      hiddenName(player.name),
      passwordField("Current password"),
      newPasswordField("New password"),
    ],
    confirm: "Change password",
    async submit({ password, new_password }) {
      await connection.request("account.password", { password, new_password });
      toast("Password changed. Your other devices are signed out.");
    },
  });
}

/** @param {Account} account */
export function renewRecoveryCode({ player }) {
  formDialog({
    title: "Make a new recovery code",
    content: [
      h("p", null, "The old code will stop working."),
      hiddenName(player.name),
      passwordField(),
    ],
    confirm: "Make a code",
    async submit({ password }) {
      const { recovery_code } = await askForCode(() =>
        connection.request("account.recovery", { password }),
      );
      showRecoveryCode(player.name, recovery_code);
    },
  });
}

/** @param {Account} account */
export async function linkDevice({ devices }) {
  const { code } = await connection.request("link.create");
  const dialog = openDialog({
    title: "Play on another device",
    content: [
      h(
        "p",
        null,
        "Scan this or open the link there. It signs in as you: once, within ten minutes.",
      ),
      linkBox(publicUrl(`/link/${code}`)),
    ],
  });
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  /** @param {Account} changed */
  const closeIfUsed = (changed) => {
    if (changed.devices <= devices) return;
    dialog.close();
    toast("Your other device is signed in.");
  };
  connection.on("account", closeIfUsed, open.signal);
}

export async function signOutOthers() {
  await connection.request("account.sign_out", { devices: "others" }, { retry: true });
  toast("Your other devices are signed out.");
}

export async function signOut() {
  await connection.request("account.sign_out");
  await startOver("You are signed out.");
}

export async function signOutEverywhere() {
  const isSure = await confirmDialog({
    title: "Sign out everywhere?",
    text: "Every device, this one too, will need your password again.",
    confirm: "Sign out everywhere",
  });
  if (!isSure) return;
  await connection.request("account.sign_out", { devices: "all" });
  await startOver("You are signed out everywhere.");
}

/** @param {Account} account */
export function deleteAccount({ player, claimed }) {
  formDialog({
    title: "Delete everything?",
    content: [
      h("p", null, "Your name, games, results and friends go for good. This cannot be undone."),
      claimed && [hiddenName(player.name), passwordField()],
    ],
    confirm: "Delete for good",
    danger: true,
    async submit({ password }) {
      await connection.request("account.delete", { password });
      await startOver("Everything is deleted.");
    },
  });
}

/** Goes on as a new guest, or at the door of an invite-only server. @param {string} news */
async function startOver(news) {
  forgetSavedGames();
  await connection.signIn(null).catch(() => {});
  toast(news);
}
