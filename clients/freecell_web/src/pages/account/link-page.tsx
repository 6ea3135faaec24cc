import type { ComponentChildren } from "preact";
import { connection } from "#connection/connection.ts";
import type { PlayerInfo } from "#messages";
import { account } from "#state/account.ts";
import { isMe } from "#state/me.ts";
import { navigate } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Name } from "#ui/name.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import {
  askingBeforeMerge,
  become,
  deviceSecret,
  requestAsAnyone,
} from "#widgets/account/entering.tsx";
import { checkedLink } from "#widgets/account/links.ts";
import { Trans, t } from "#words";
import "#widgets/account/account.css";

/** Nothing happens until the visitor agrees, since the link may be someone else's. */
export default function LinkPage({ code }: { code: string }) {
  return (
    <Loaded page of={checkedLink("link", code)}>
      {(link) => (
        <Page title={t`Sign in`} class={link ? "account-door" : undefined}>
          {link ? (
            <Offer code={code} player={link.player} />
          ) : (
            <EmptyState
              icon="clock"
              heading="h1"
              title={t`This link no longer works`}
              text={t`It has been used, or its time is up. Make a new one on your other device.`}
            >
              <LinkButton label={t`Sign in with a password`} href="/account" />
            </EmptyState>
          )}
        </Page>
      )}
    </Loaded>
  );
}

function Offer({ code, player: { id, name } }: { code: string; player: PlayerInfo }) {
  const signIn = async () => {
    const signedIn = await askingBeforeMerge((merge) =>
      requestAsAnyone("link.use", { code, merge, device: deviceSecret() }),
    );
    if (!signedIn) return;
    const entering = become(signedIn);
    navigate("/account", { replace: true });
    await entering;
  };
  if (isMe(id)) {
    return (
      <Card
        title={
          <Trans>
            You are already <Name>{name}</Name>
          </Trans>
        }
        text={t`Open this link on your other device.`}
      >
        <LinkButton label={t`Go to the home page`} href="/" />
      </Card>
    );
  }
  return (
    <Card
      title={
        <Trans>
          Sign in as <Name>{name}</Name>?
        </Trans>
      }
      text={<Consequence />}
    >
      <Button label={t`Sign in`} onClick={signIn} kind="gold" size="large" />
      <LinkButton label={t`This is not me`} href="/" kind="quiet" />
    </Card>
  );
}

function Consequence() {
  const present = connection.welcome.value && account.value;
  if (!present) return <>{t`Go on only if this is your own account.`}</>;
  const { name } = present.player;
  return present.claimed ? (
    <Trans>
      This device will no longer be signed in as <Name>{name}</Name>.
    </Trans>
  ) : (
    <Trans>
      Go on only if that is you: any games played here as <Name>{name}</Name> will move to that
      name.
    </Trans>
  );
}

const Card = (parts: Record<"title" | "text" | "children", ComponentChildren>) => (
  <div class="account-header felt">
    <h1>{parts.title}</h1>
    <p>{parts.text}</p>
    <div class="row">{parts.children}</div>
  </div>
);
