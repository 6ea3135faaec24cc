import type { Account } from "#messages";
import { account, isOwner, isPrivateServer } from "#state/account.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Form } from "#ui/fields.tsx";
import { Name } from "#ui/name.tsx";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { ChangeName } from "#widgets/account/change-name.tsx";
import { NameField, NewPasswordField } from "#widgets/account/inputs.tsx";
import { InviteButton } from "#widgets/account/invites.tsx";
import { PasteLink } from "#widgets/account/paste-link.tsx";
import { isCodeMissing } from "#widgets/account/recovery-code.tsx";
import { Setting, SettingsPanel } from "#widgets/account/settings-panel.tsx";
import { SignInForm } from "#widgets/account/sign-in.tsx";
import { playerPath } from "#widgets/player-link.tsx";
import { plural, t } from "#words";
import * as actions from "./actions.tsx";

export default function AccountPage() {
  return (
    <Loaded page of={account}>
      {(own) => (
        <Page title={t`Your account`} class="narrow">
          <Heading {...own} />
          {isCodeMissing() && (
            <div class="notice row spread">
              <p>{t`Your recovery code did not reach you.`}</p>
              <Button label={t`Make a code`} onClick={() => actions.renewRecoveryCode(own)} />
            </div>
          )}
          {!own.claimed && <GuestForms name={own.player.name} />}
          <Devices {...own} />
          {own.claimed && <Security {...own} />}
          {isPrivateServer.value && (
            <SettingsPanel title={t`This private server`}>
              <Setting title={t`New members`} text={t`Only those with an invite link can join.`}>
                <InviteButton />
              </Setting>
            </SettingsPanel>
          )}
          <Data {...own} />
        </Page>
      )}
    </Loaded>
  );
}

const Heading = ({ player, claimed, banned }: Account) => (
  <header class="account-header felt">
    <p class="eyebrow">{claimed ? t`Signed in as` : t`Playing as a guest`}</p>
    <h1>
      <Name>{player.name}</Name>
    </h1>
    <div class="row">
      {!banned && <ChangeName />}
      <LinkButton label={t`Your profile`} href={playerPath(player.name)} icon="chart" />
      {isOwner.value && <LinkButton label={t`Your server`} href="/admin" icon="settings" />}
    </div>
  </header>
);

const GuestForms = ({ name }: { name: string }) => (
  <div class="columns">
    <Section title={t`Keep your games`} panel>
      <p class="muted">{t`A password lets you sign in anywhere. No email needed.`}</p>
      <Form onSubmit={(values) => actions.createAccount(values.name, values.new_password)}>
        <NameField value={name} />
        <NewPasswordField label={t`Choose a password`} />
        <div class="row">
          <Button label={t`Create account`} kind="primary" />
        </div>
      </Form>
    </Section>
    <Section title={t`Have an account?`} panel>
      <p class="muted">{t`The games that you played here as a guest go with you.`}</p>
      <SignInForm />
    </Section>
  </div>
);

function Devices(own: Account) {
  const others = own.devices - 1;
  return (
    <SettingsPanel title={t`Devices`}>
      <Setting title={t`Another device`} text={t`Sign in there with a link or a QR code.`}>
        <Button label={t`Link a device`} onClick={() => actions.linkDevice(own)} />
      </Setting>
      <Setting
        title={t`Got a link?`}
        text={t`Paste a sign-in or club link to open it in this app.`}
      >
        <PasteLink />
      </Setting>
      {others > 0 && (
        <Setting
          title={plural(others, {
            one: "Signed in on # other device",
            other: "Signed in on # other devices",
          })}
          text={t`This one stays signed in.`}
        >
          <Button label={t`Sign out the others`} onClick={actions.signOutOthers} />
        </Setting>
      )}
      {own.claimed && (
        <Setting title={t`Sign out`} text={t`Your games stay with your account.`}>
          <Button label={t`Sign out`} onClick={actions.signOut} />
          <Button label={t`Sign out everywhere`} onClick={actions.signOutEverywhere} />
        </Setting>
      )}
    </SettingsPanel>
  );
}

const Security = (own: Account) => (
  <SettingsPanel title={t`Security`}>
    <Setting title={t`Password`} text={t`Changing it signs your other devices out.`}>
      <Button label={t`Change password`} onClick={() => actions.changePassword(own)} />
    </Setting>
    <Setting title={t`Recovery code`} text={t`It gets you back in if you forget the password.`}>
      <Button label={t`Make a new code`} onClick={() => actions.renewRecoveryCode(own)} />
    </Setting>
  </SettingsPanel>
);

const Data = (own: Account) => (
  <SettingsPanel title={t`Your data`}>
    <Setting title={t`Download`} text={t`Your account and every move of every game, as JSON.`}>
      <Button label={t`Download`} icon="download" onClick={actions.downloadData} />
    </Setting>
    <Setting title={t`Delete`} text={t`Removes your name, games and results for good.`}>
      <Button
        label={own.claimed ? t`Delete account` : t`Delete this guest`}
        onClick={() => actions.deleteAccount(own)}
      />
    </Setting>
  </SettingsPanel>
);
