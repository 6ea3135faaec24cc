// The entry page of an invite-only server: /invite, or /invite/CODE with an invitation.

import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { effectUntil } from "#connection/timers.ts";
import { loadToken } from "#connection/token.ts";
import { isPrivateServer } from "#state/account.ts";
import { navigate, query } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Field, Form } from "#ui/fields.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { EmptyState, Loaded, Loading } from "#ui/states.tsx";
import { NameField } from "#widgets/account/inputs.tsx";
import { checkedLink } from "#widgets/account/links.ts";
import { pathOf } from "#widgets/account/paste-link.tsx";
import { SignInForm } from "#widgets/account/sign-in.tsx";
import { t } from "#words";
import "#widgets/account/account.css";

export default function InvitePage({ code }: { code?: string }) {
  const next = query("next");
  const onward = location.origin + (next?.startsWith("/") ? next : "/");
  const [wasRefused, setRefused] = useState(false);
  useLifetime((signal) => {
    let isAtDoor = false;
    effectUntil(signal, () => {
      const status = connection.status.value;
      if (status === "refused") setRefused((isAtDoor = true));
      if (status === "online" && isAtDoor) navigate(onward, { replace: true });
    });
  });
  if (wasRefused && !code) return <Door />;
  if (wasRefused && code) {
    return (
      <Loaded page of={checkedLink("invite.check", code)}>
        {(admits) => <Door code={code} admits={!!admits} />}
      </Loaded>
    );
  }
  return (
    <Page title={t`A private server`}>
      {connection.status.value === "online" ? <AlreadyIn onward={onward} /> : <Loading />}
    </Page>
  );
}

function Door({ code, admits }: { code?: string; admits?: boolean }) {
  return (
    <Page title={admits ? t`You are invited` : t`A private server`} class="account-door">
      {/* One who has played here before may be banned, which an invite would not mend. */}
      {loadToken() && !code && <p class="notice">{connection.refusal?.message}</p>}
      <div class="account-header felt">
        <p class="eyebrow">{t`A private server`}</p>
        {code && admits ? <Invited code={code} /> : <Uninvited hadInvite={!!code} />}
      </div>
      <Section title={t`Already a member?`} panel>
        <SignInForm />
      </Section>
    </Page>
  );
}

function Invited({ code }: { code: string }) {
  const join = ({ name }: Record<string, string>) =>
    connection
      .signIn(loadToken(), { invite: code, name: name?.trim() || undefined })
      .catch(async (error) => {
        await checkedLink("invite.check", code).refresh(); // another may have taken its last place
        throw error;
      });
  return (
    <>
      <h1>{t`You are invited`}</h1>
      <p>{t`Play a daily deal, race and watch each other. Every member is your friend.`}</p>
      <Form onSubmit={join}>
        {!loadToken() && (
          <NameField
            label={t`Your name`}
            optional
            help={t`Leave it empty and we will pick one. You can change it later.`}
          />
        )}
        <div class="row">
          <Button label={t`Join`} kind="gold" size="large" />
        </div>
      </Form>
    </>
  );
}

function Uninvited({ hadInvite }: { hadInvite: boolean }) {
  const open = ({ link }: Record<string, string>) => {
    if (/\/(link|owner)\//.test(link)) return navigate(pathOf(link));
    const code = link.trim().replace(/\/+$/, "").split("/").at(-1) ?? "";
    navigate(`/invite/${encodeURIComponent(code)}${location.search}`);
  };
  return (
    <>
      <h1>{hadInvite ? t`This invite no longer works` : t`By invitation only`}</h1>
      <p>
        {hadInvite && t`It has expired or is used up.`}{" "}
        {t`Any member can send you an invite link. Open it, or paste it here. A sign-in link works too.`}
      </p>
      <Form onSubmit={open}>
        <Field label={t`Invite link`}>
          <input name="link" required autocomplete="off" dir="ltr" />
        </Field>
        <div class="row">
          <Button label={t`Continue`} kind="gold" />
        </div>
      </Form>
    </>
  );
}

function AlreadyIn({ onward }: { onward: string }) {
  const isPrivate = isPrivateServer.value;
  return (
    <EmptyState
      icon="check"
      heading="h1"
      title={isPrivate ? t`You are a member` : t`Come on in`}
      text={
        isPrivate ? t`You need no invite.` : t`This server is open to all, so you need no invite.`
      }
    >
      <LinkButton label={t`Continue`} href={onward} kind="primary" />
    </EmptyState>
  );
}
