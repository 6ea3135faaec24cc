import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import { every } from "#connection/timers.ts";
import { remote } from "#state/remote.ts";
import { publicUrl } from "#state/site.ts";
import { Button, type ButtonStyle } from "#ui/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "#ui/dialog.tsx";
import { Segmented } from "#ui/fields.tsx";
import { Loaded } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";
import { LinkBox } from "./link-box.tsx";

const LOOK_MS = 2000;

/** For the members of an invite-only server. */
export const InviteButton = (style: ButtonStyle) => (
  <Button
    label={t`Invite`}
    icon="plus"
    onClick={() => void openDialog(() => <InviteDialog />)}
    {...style}
  />
);

/** The code of a link that works. One that is used up or withdrawn gives way to a new one. */
const invite = (uses: number, codes: Map<number, string>) =>
  remote<string>(`invite:${uses}`, {
    async read() {
      const before = codes.get(uses);
      if (before && (await admits(before))) return before;
      const { code } = await connection.request("invite.create", { uses });
      codes.set(uses, code);
      if (before) toast(t`That link admits nobody more, so here is a new one.`);
      return code;
    },
    listen: (shown, signal) => every(LOOK_MS, () => shown.value && shown.refresh(), signal),
  });

const admits = (code: string) =>
  connection.request("invite.check", { code }, { retry: true }).then(
    () => true,
    (error) => (isRefusal(error, "forbidden") ? false : Promise.reject(error)),
  );

function InviteDialog() {
  const [uses, setUses] = useState(1);
  const [codes] = useState(() => new Map<number, string>());
  const close = useCloseDialog();
  const sizes = [1, 5, 25].map((value) => ({
    value,
    label: value === 1 ? t`One person` : t`Up to ${{ most: value }}`,
  }));
  const withdraw = async () => {
    await connection.request("invite.revoke", {}, { retry: true });
    close();
    toast(t`None of your invite links works any more.`);
  };
  return (
    <Dialog
      title={t`Invite to this server`}
      actions={
        <Button label={t`Withdraw all my links`} onClick={withdraw} kind="quiet" size="small" />
      }
    >
      <p>{t`The link lasts a week. Whoever joins is a friend of every member.`}</p>
      <Segmented label={t`How many it admits`} options={sizes} value={uses} onChange={setUses} />
      <Loaded of={invite(uses, codes)}>
        {(code) => <LinkBox url={publicUrl(`/invite/${code}`)} />}
      </Loaded>
    </Dialog>
  );
}
