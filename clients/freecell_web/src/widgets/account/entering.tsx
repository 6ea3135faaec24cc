// Becoming another player, also for a visitor whom a private server has not let in.

import { connection } from "#connection/connection.ts";
import { disconnected, isRefusal } from "#connection/errors.ts";
import { Link } from "#connection/link.ts";
import type { Replies, Requests, SignedIn } from "#messages";
import { load, save } from "#storage/kept.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Name } from "#ui/name.tsx";
import { toast } from "#ui/toast.tsx";
import { Trans, t } from "#words";

export type Merge = Requests["account.sign_in"]["merge"];

/** An account knows this browser by it, so that others' wrong guesses never lock it out. */
export function deviceSecret() {
  const secret = load<string>("device") ?? crypto.getRandomValues(new Uint32Array(6)).join("-");
  save("device", secret);
  return secret;
}

/** Whether the server lets this visitor in, once that is known. */
const isAdmitted = () =>
  connection.ready().then(
    () => true,
    () => false,
  );

/** Sends a request that needs no hello: for a visitor who is shut out, on a socket of its own. */
export async function requestAsAnyone<Type extends keyof Requests>(
  type: Type,
  fields: Requests[Type],
) {
  if (await isAdmitted()) return connection.send<Type>([type, fields]);
  return new Promise<Replies[Type]>((resolve, reject) => {
    const link: Link = new Link({
      onOpen: () =>
        link
          .request(type, fields)
          .then(resolve, reject)
          .finally(() => link.end()),
      onEvent: () => {},
      onEnd: () => reject(disconnected()),
    });
  });
}

/** Signing in merges the guest into the account. If that would cost a result, the player chooses. */
export async function askingBeforeMerge(signIn: (merge: Merge) => Promise<SignedIn>) {
  try {
    return await signIn("ask");
  } catch (error) {
    if (!isRefusal(error, "confirm")) throw error;
    const merge = await chooseMerge(error);
    return merge ? signIn(merge) : null;
  }
}

/** Makes this browser the player's that a reply names. Null stands for one who cancelled. */
export async function become(signedIn: SignedIn | null) {
  if (!signedIn) return;
  await connection.signIn(signedIn.token);
  const { name } = signedIn.player;
  toast(
    <span class="signed-in">
      <Trans>
        Signed in as <Name>{name}</Name>
      </Trans>
    </span>,
  );
}

async function chooseMerge(warning: Error) {
  let chosen: Merge;
  await openDialog((close) => {
    const choose = (merge: Merge) => () => {
      chosen = merge;
      close();
    };
    const actions = (
      <>
        <Button label={t`Cancel`} onClick={close} />
        <Button label={t`Merge and sign in`} onClick={choose("yes")} />
        <Button label={t`Sign in without merging`} onClick={choose("no")} kind="primary" />
      </>
    );
    return (
      <Dialog title={t`Bring this guest’s games along?`} actions={actions}>
        <p>{warning.message}</p>
        <p>{t`Without merging, the account stays as it is. The guest’s games stay under the guest’s name, and this device cannot go back to them.`}</p>
      </Dialog>
    );
  });
  return chosen;
}
