import { connection } from "#connection/connection.ts";
import { isRefusal } from "#connection/errors.ts";
import type { Account } from "#messages";
import { account, isOwner } from "#state/account.ts";
import { navigate } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Form } from "#ui/fields.tsx";
import { Name } from "#ui/name.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { deviceSecret, requestAsAnyone } from "#widgets/account/entering.tsx";
import {
  HiddenName,
  NameField,
  NewPasswordField,
  PasswordField,
} from "#widgets/account/inputs.tsx";
import { checkedLink } from "#widgets/account/links.ts";
import { askForCode } from "#widgets/account/recovery-code.tsx";
import { Trans, t } from "#words";

/** The link that a server with no owner prints. Opening it uses nothing up. */
export default function OwnerPage({ code }: { code: string }) {
  return (
    <Loaded page of={checkedLink("owner.link", code)}>
      {(works) => (
        <Page title={t`Become the owner`} class="account-door">
          {!works && <Spent />}
          {works && !connection.welcome.value && <ClaimForm code={code} />}
          {works && connection.welcome.value && (
            <Loaded of={account}>{(own) => <ClaimForm code={code} own={own} />}</Loaded>
          )}
        </Page>
      )}
    </Loaded>
  );
}

const Spent = () => (
  <EmptyState
    icon="clock"
    heading="h1"
    title={t`This link no longer works`}
    text={t`It works once, for an hour. A server with no owner prints a new one each time that it starts.`}
  >
    {isOwner.value && <LinkButton label={t`Your server`} href="/admin" kind="primary" />}
  </EmptyState>
);

/** Without `own`, a private server has not let the visitor in. */
function ClaimForm({ code, own }: { code: string; own?: Account }) {
  const submit = async ({ name, password, new_password }: Record<string, string>) => {
    const fields = { code, name, password: password ?? new_password, device: deviceSecret() };
    const claim = () => requestAsAnyone("owner.claim", fields);
    // If the lost request was carried out, the link is used up and the password works.
    const again = () =>
      claim().catch(async (error) => {
        if (!isRefusal(error, "owner.link_spent")) throw error;
        const { password } = fields;
        if (!own)
          await connection.signIn(
            (await requestAsAnyone("account.sign_in", { name, password })).token,
          );
        const { player, owner } = await connection.request("account");
        if (!owner) throw error;
        const { recovery_code } = await connection.request("account.recovery", { password });
        return { type: "owner.claimed" as const, player, token: null, recovery_code };
      });
    const { token } = await (own?.claimed ? claim() : askForCode(name, claim, again));
    if (token) await connection.signIn(token);
    navigate("/admin", { replace: true });
  };
  const name = own?.player.name ?? "";
  return (
    <div class="account-header felt">
      <p class="eyebrow">{t`A new server`}</p>
      <h1>{t`Become the owner`}</h1>
      <p>{t`You will name the site, choose who may play, and rule on doubtful wins.`}</p>
      <Form onSubmit={submit}>
        {own?.claimed ? (
          <>
            <p>
              <Trans>
                You are signed in as <Name>{name}</Name>.
              </Trans>
            </p>
            <HiddenName name={name} />
            <PasswordField />
          </>
        ) : (
          <>
            <NameField label={t`Your name`} value={name} />
            <NewPasswordField label={t`Choose a password`} />
          </>
        )}
        <div class="row">
          <Button label={t`Become the owner`} kind="gold" size="large" />
        </div>
      </Form>
    </div>
  );
}
