import { connection } from "#connection/connection.ts";
import { isolate } from "#i18n/format.ts";
import type { Relation } from "#messages";
import { asked } from "#state/remote.ts";
import { navigate } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { ChangeName } from "#widgets/account/change-name.tsx";
import { OwnName } from "#widgets/player-link.tsx";
import { Trans, t } from "#words";

/** `/friends/CODE`: someone's friend link. Opening it changes nothing. */
export default function FriendLinkPage({ code }: { code: string }) {
  return (
    <Loaded page of={asked("friends.read_link", { code })}>
      {(owner) => <Offer code={code} owner={owner} />}
    </Loaded>
  );
}

function Offer({ code, owner }: { code: string; owner: Relation }) {
  const name = isolate(owner.player.name);
  const settled = {
    self: {
      title: t`This is your own link`,
      text: t`Send it to someone to make them your friend.`,
    },
    friend: { title: t`${name} is your friend` },
    blocked: { title: t`You have blocked ${name}`, text: t`Unblock them to use this link.` },
  }[owner.relation];
  const state = settled ?? {
    title: t`Play FreeCell with ${name}`,
    text: (
      <Trans>
        Friends see when the other is playing, and can watch and race. You are playing as{" "}
        <OwnName />.
      </Trans>
    ),
  };
  const accept = async () => {
    await connection.request("friends.use_link", { code });
    navigate("/friends", { replace: true });
  };
  return (
    <Page title={state.title}>
      <EmptyState icon="friends" heading="h1" {...state}>
        {settled ? (
          <LinkButton label={t`Your friends`} href="/friends" kind="primary" />
        ) : (
          <>
            <Button label={t`Become friends`} onClick={accept} kind="primary" size="large" />
            <ChangeName kind="quiet" />
          </>
        )}
      </EmptyState>
    </Page>
  );
}
