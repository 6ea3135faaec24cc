// Fields that password managers understand.

import { Field } from "#ui/fields.tsx";
import { t } from "#words";

const SHORTEST_PASSWORD = 8;

interface NameProps {
  /** Shown until it is typed in. */
  value?: string;
  optional?: boolean;
  label?: string;
  help?: string;
}

export const NameField = ({ value, optional, label, help }: NameProps) => (
  <Field label={label ?? t`Name`} help={help}>
    <input
      name="name"
      defaultValue={value}
      required={!optional}
      dir="auto"
      autocomplete="username"
      autocapitalize="off"
      spellcheck={false}
    />
  </Field>
);

export const PasswordField = ({ label }: { label?: string }) => (
  <Field label={label ?? t`Password`}>
    <input type="password" name="password" autocomplete="current-password" required />
  </Field>
);

export const NewPasswordField = ({ label }: { label: string }) => (
  <Field label={label} help={t`At least ${{ least: SHORTEST_PASSWORD }} characters.`}>
    <input
      type="password"
      name="new_password"
      autocomplete="new-password"
      required
      minLength={SHORTEST_PASSWORD}
    />
  </Field>
);

/** Tells a password manager whose password a form is about. */
export const HiddenName = ({ name }: { name: string }) => (
  <input value={name} autocomplete="username" hidden />
);
