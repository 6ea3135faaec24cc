import { connection } from "#connection/connection.ts";
import { me } from "#state/me.ts";
import { Button, type ButtonStyle } from "#ui/button.tsx";
import { openDialog } from "#ui/dialog.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { t } from "#words";
import { NameField } from "./inputs.tsx";

/** A button, which says "Change name" unless it is given a label. */
export const ChangeName = (style: ButtonStyle) => (
  <Button label={t`Change name`} onClick={changeName} {...style} />
);

function changeName() {
  openDialog(() => (
    <FormDialog
      title={t`Change your name`}
      confirm={t`Save`}
      onSubmit={({ name }) => setName(name)}
    >
      <NameField value={me.value?.name} help={t`Everyone sees it. Any script will do.`} />
    </FormDialog>
  ));
}

async function setName(name: string) {
  if (name === me.peek()?.name) return;
  connection.setPlayer((await connection.request("account.rename", { name })).player);
}
