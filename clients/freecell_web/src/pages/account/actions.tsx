// What the buttons of the account page do.

import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import type { Account, ExportedGame } from "#messages";
import { forgetSavedGames } from "#state/games/saved-games.ts";
import { publicUrl } from "#state/site.ts";
import { confirmDialog, Dialog, openDialog } from "#ui/dialog.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { toast } from "#ui/toast.tsx";
import { deviceSecret } from "#widgets/account/entering.tsx";
import { HiddenName, NewPasswordField, PasswordField } from "#widgets/account/inputs.tsx";
import { LinkBox } from "#widgets/account/link-box.tsx";
import { askForCode } from "#widgets/account/recovery-code.tsx";
import { saveFile } from "#widgets/download.ts";
import { t } from "#words";

/** Gives the guest a name and a password, both or neither. */
export async function createAccount(name: string, password: string) {
  const claim = () =>
    connection.request("account.claim", { name, password, device: deviceSecret() });
  const claimOrRenew = () =>
    claim().catch((error) => {
      if (!isRefusal(error, "account.has_password")) throw error;
      return connection.request("account.recovery", { password });
    });
  await askForCode(name, claim, claimOrRenew);
  scrollTo(0, 0);
}

export function changePassword({ player }: Account) {
  const submit = async ({ password, new_password }: Record<string, string>) => {
    await connection.request("account.password", { password, new_password });
    toast(t`Password changed. Your other devices are signed out.`);
  };
  openDialog(() => (
    <FormDialog title={t`Change your password`} confirm={t`Change password`} onSubmit={submit}>
      <HiddenName name={player.name} />
      <PasswordField label={t`Current password`} />
      <NewPasswordField label={t`New password`} />
    </FormDialog>
  ));
}

export function renewRecoveryCode({ player }: Account) {
  const submit = ({ password }: Record<string, string>) =>
    askForCode(player.name, () => connection.request("account.recovery", { password }));
  openDialog(() => (
    <FormDialog title={t`Make a new recovery code`} confirm={t`Make a code`} onSubmit={submit}>
      <p>{t`The old code will stop working.`}</p>
      <HiddenName name={player.name} />
      <PasswordField />
    </FormDialog>
  ));
}

export async function linkDevice({ devices }: Account) {
  const { code } = await connection.request("link.create");
  const open = new AbortController();
  const closeIfUsed = (changed: Account) => {
    if (changed.devices <= devices) return;
    open.abort();
    toast(t`Your other device is signed in.`);
  };
  connection.on("account", closeIfUsed, open.signal);
  const dialog = () => (
    <Dialog title={t`Play on another device`}>
      <p>{t`Scan this or open the link there. It signs in as you: once, within ten minutes.`}</p>
      <LinkBox url={publicUrl(`/link/${code}`)} />
    </Dialog>
  );
  openDialog(dialog, open.signal).then(() => open.abort());
}

export async function signOutOthers() {
  await connection.request("account.sign_out", { devices: "others" }, { retry: true });
  toast(t`Your other devices are signed out.`);
}

export async function signOut() {
  await connection.request("account.sign_out", { device: deviceSecret() });
  await startOver(t`You are signed out.`);
}

export async function signOutEverywhere() {
  const isSure = await confirmDialog({
    title: t`Sign out everywhere?`,
    text: t`Every device, this one too, will need your password again.`,
    confirm: t`Sign out everywhere`,
  });
  if (!isSure) return;
  await connection.request("account.sign_out", { devices: "all", device: deviceSecret() });
  await startOver(t`You are signed out everywhere.`);
}

/** Gathers the pages of the player's data into one file. */
export async function downloadData() {
  const games = new Map<string, ExportedGame>();
  let page = await connection.request("account.export");
  const { sections } = page;
  while (page.next) {
    page = await connection.request("account.export", { page: page.next }, { retry: true });
    for (const each of page.games) games.set(each.game.id, each);
  }
  const text = JSON.stringify({ ...sections, games: [...games.values()] });
  saveFile("freecell-arena.json", text, "application/json");
}

export function deleteAccount({ player, claimed }: Account) {
  const submit = async ({ password }: Record<string, string>) => {
    await connection.request("account.delete", { password });
    await startOver(t`Everything is deleted.`);
  };
  openDialog(() => (
    <FormDialog title={t`Delete everything?`} confirm={t`Delete for good`} danger onSubmit={submit}>
      <p>{t`Your name, games, results and friends go for good. This cannot be undone.`}</p>
      {claimed && <HiddenName name={player.name} />}
      {claimed && <PasswordField />}
    </FormDialog>
  ));
}

/** Goes on as a new guest, or to the entry page of an invite-only server. */
async function startOver(news: string) {
  forgetSavedGames();
  await connection.signIn(null).catch(() => {});
  toast(news);
}
