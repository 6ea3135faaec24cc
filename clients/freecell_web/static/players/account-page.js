/** @import { Account } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { form } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { playerPath } from "../ui/player-link.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import * as actions from "./account-actions.js";
import { changeName } from "./change-name.js";
import { downloadData } from "./download.js";
import { nameField, newPasswordField } from "./inputs.js";
import { inviteButton } from "./invites.js";
import { pasteLink } from "./paste-link.js";
import { CODE_OWED, codeOwed } from "./recovery-code.js";
import { signInForm } from "./sign-in.js";

useStyles(import.meta.url, "./account.css");

/** @param {import("../shell/router.js").Page} page */
export async function mount({ root, signal, setTitle }) {
  setTitle("Your account");
  const read = () => connection.request("account", {}, { signal, retry: true });
  const first = await read();
  const header = h("header", { class: "account-header felt" });
  const settings = h("div", { class: "account-settings" });
  const forms = guestForms(first, signal);
  const reminder = h("div", { class: "notice row spread", hidden: true });
  let shown = "";

  /** The forms stay as they are, since someone may be typing in them. @param {Account} account */
  function show(account) {
    if (shown === JSON.stringify(account)) return;
    shown = JSON.stringify(account);
    fill(header, heading(account));
    fill(settings, devices(account), account.claimed && security(account), group(), data(account));
    const renew = button("Make a code", () => actions.renewRecoveryCode(account));
    fill(reminder, account.claimed && [h("p", null, CODE_OWED), renew]);
    if (account.claimed) forms.remove();
  }

  root.classList.add("narrow");
  root.append(header, reminder, forms, settings);
  show(first);
  reminder.hidden = !(first.claimed && codeOwed.get());
  codeOwed.watch((owed) => {
    if (!owed) reminder.hidden = true;
  }, signal);
  connection.on("account", show, signal);
  connection.onReconnect(() => read().then(show), signal);
}

/** @param {Account} account */
function heading(account) {
  const { player, claimed, banned, ban_reason } = account;
  return [
    h("p", { class: "eyebrow" }, claimed ? "Signed in as" : "Playing as a guest"),
    h("h1", null, h("bdi", null, player.name)),
    banned &&
      h("p", null, h("strong", null, "You are banned, so your results do not count. "), ban_reason),
    h(
      "div",
      { class: "row" },
      !banned && button("Change name", changeName),
      linkButton("Your profile", playerPath(player.name), { icon: "chart" }),
    ),
  ];
}

/** @param {Account} account @param {AbortSignal} signal */
function guestForms({ player }, signal) {
  const claim = form(
    ({ name, new_password }) => actions.createAccount(name, new_password),
    nameField({ value: player.name }),
    newPasswordField("Choose a password"),
    h("div", { class: "row" }, button("Create account", null, { kind: "primary" })),
  );
  // An input shows its default value until it is typed in.
  connection.onPlayer(
    ({ name }) => claim.querySelector("input")?.setAttribute("value", name),
    signal,
  );
  const note = (/** @type {string} */ text) => h("p", { class: "muted" }, text);
  return h(
    "div",
    { class: "columns" },
    section(
      "Keep your games",
      [note("A password lets you sign in anywhere. No email needed."), claim],
      { panel: true },
    ),
    section(
      "Have an account?",
      [note("The games that you played here as a guest go with you."), signInForm()],
      { panel: true },
    ),
  );
}

/** @param {Account} account */
function devices(account) {
  const others = account.devices - 1;
  return settingsPanel("Devices", [
    setting(
      "Another device",
      "Sign in there with a link or a QR code.",
      button("Link a device", () => actions.linkDevice(account)),
    ),
    setting(
      "Got a link?",
      "Paste a sign-in or club link to open it in this app.",
      button("Paste a link", pasteLink),
    ),
    others > 0 &&
      setting(
        `Signed in on ${counted(others, "other device")}`,
        "This one stays signed in.",
        button("Sign out the others", actions.signOutOthers),
      ),
    account.claimed &&
      setting("Sign out", "Your games stay with your account.", [
        button("Sign out", actions.signOut),
        button("Sign out everywhere", actions.signOutEverywhere),
      ]),
  ]);
}

/** @param {Account} account */
function security(account) {
  return settingsPanel("Security", [
    setting(
      "Password",
      "Changing it signs your other devices out.",
      button("Change password", () => actions.changePassword(account)),
    ),
    setting(
      "Recovery code",
      "It gets you back in if you forget the password.",
      button("Make a new code", () => actions.renewRecoveryCode(account)),
    ),
  ]);
}

function group() {
  if (!connection.welcome?.features.includes("invite_only")) return null;
  return settingsPanel("This private server", [
    setting("New members", "Only those with an invite link can join.", inviteButton()),
  ]);
}

/** @param {Account} account */
function data(account) {
  return settingsPanel("Your data", [
    setting(
      "Download",
      "Your account and every move of every game, as JSON.",
      button("Download", downloadData, { icon: "download" }),
    ),
    setting(
      "Delete",
      "Removes your name, games and results for good.",
      button(account.claimed ? "Delete account" : "Delete this guest", () =>
        actions.deleteAccount(account),
      ),
    ),
  ]);
}

/** @param {string} title @param {import("../ui/dom.js").Child} rows */
function settingsPanel(title, rows) {
  return section(title, h("ul", { class: "list" }, rows), { panel: true });
}

/** @param {string} title @param {string} text @param {import("../ui/dom.js").Child} buttons */
function setting(title, text, buttons) {
  return h(
    "li",
    null,
    h("div", null, h("strong", null, title), h("p", { class: "muted" }, text)),
    h("div", { class: "row" }, buttons),
  );
}
