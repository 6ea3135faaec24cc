// Ways to make a friend: by name, and by link.

import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { isolate } from "#i18n/format.ts";
import { isPrivateServer } from "#state/account.ts";
import { asked } from "#state/remote.ts";
import { publicUrl } from "#state/site.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Field, Form } from "#ui/fields.tsx";
import { Loaded } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { InviteButton } from "#widgets/account/invites.tsx";
import { LinkBox } from "#widgets/account/link-box.tsx";
import { OwnName } from "#widgets/player-link.tsx";
import { Trans, t } from "#words";

const ownLink = asked("friends.link", {});

export function WaysToAdd() {
  if (isPrivateServer.value) {
    return (
      <>
        <p>{t`On this server every member is your friend.`}</p>
        <InviteButton />
      </>
    );
  }
  return (
    <>
      <AddByName />
      <Button
        label={t`Share your link`}
        icon="share"
        onClick={() => void openDialog(() => <LinkDialog />)}
      />
      <small>
        <Trans>
          Others find you as <OwnName />.
        </Trans>
      </small>
    </>
  );
}

function AddByName() {
  const [typed, setTyped] = useState("");
  const add = async () => {
    const { player, relation } = await connection.request("friends.add", { name: typed });
    const name = isolate(player.name);
    setTyped("");
    toast(relation === "friend" ? t`${name} is your friend.` : t`Request sent to ${name}.`);
  };
  return (
    <Form onSubmit={add}>
      <Field label={t`Their name`} button={<Button label={t`Add`} kind="primary" />}>
        <input
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          required
          dir="auto"
          autocomplete="off"
          autocapitalize="none"
        />
      </Field>
    </Form>
  );
}

function LinkDialog() {
  const renew = async () => {
    ownLink.set(await connection.request("friends.link", { renew: true }));
    toast(t`The old link no longer works.`);
  };
  const action = <Button label={t`Make a new link`} onClick={renew} kind="quiet" size="small" />;
  return (
    <Dialog title={t`Your friend link`} actions={action}>
      <p>{t`Whoever opens it can become your friend at once.`}</p>
      <Loaded of={ownLink}>{({ code }) => <LinkBox url={publicUrl(`/friends/${code}`)} />}</Loaded>
    </Dialog>
  );
}
