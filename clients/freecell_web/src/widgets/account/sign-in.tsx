import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import { Button } from "#ui/button.tsx";
import { openDialog } from "#ui/dialog.tsx";
import { Field, Form } from "#ui/fields.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { t } from "#words";
import {
  askingBeforeMerge,
  become,
  deviceSecret,
  type Merge,
  requestAsAnyone,
} from "./entering.tsx";
import { NameField, NewPasswordField, PasswordField } from "./inputs.tsx";
import { askForCode } from "./recovery-code.tsx";

export function SignInForm() {
  const submit = ({ name, password }: Record<string, string>) =>
    askingBeforeMerge((merge) => signIn(name, password, merge)).then(become);
  return (
    <Form onSubmit={submit}>
      <NameField />
      <PasswordField />
      <div class="row spread">
        <Button label={t`Sign in`} />
        <Button
          label={t`Forgot your password?`}
          onClick={offerRecovery}
          kind="quiet"
          size="small"
        />
      </div>
    </Form>
  );
}

const signIn = (name: string, password: string, merge: Merge) =>
  requestAsAnyone("account.sign_in", { name, password, merge, device: deviceSecret() });

function offerRecovery() {
  const submit = (values: Record<string, string>) =>
    askingBeforeMerge((merge) => recover(values, merge)).then(become);
  openDialog(() => (
    <FormDialog title={t`Get back in`} confirm={t`Set password`} onSubmit={submit}>
      <NameField />
      <Field
        label={t`Recovery code`}
        help={t`You got it with your password. If it is lost too, ask whoever runs this server.`}
      >
        <input name="recovery_code" required autocomplete="off" spellcheck={false} dir="ltr" />
      </Field>
      <NewPasswordField label={t`New password`} />
    </FormDialog>
  ));
}

function recover({ name, recovery_code, new_password }: Record<string, string>, merge: Merge) {
  const fields = { name, recovery_code, new_password, merge, device: deviceSecret() };
  const send = () => requestAsAnyone("account.recover", fields);
  // If the lost request was carried out, the code is used up and the new password works.
  const again = () =>
    send().catch(async (error) => {
      if (!isRefusal(error, "unauthorized")) throw error;
      const signedIn = await signIn(name, new_password, merge);
      await connection.signIn(signedIn.token);
      const renewed = await connection.request("account.recovery", { password: new_password });
      return { ...signedIn, recovery_code: renewed.recovery_code };
    });
  return askForCode(name, send, again);
}
