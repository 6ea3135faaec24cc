import { useEffect } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { isolate } from "#i18n/format.ts";
import type { ClubInfo } from "#messages";
import { asked } from "#state/remote.ts";
import { variantName } from "#state/variants.ts";
import { navigate } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Form } from "#ui/fields.tsx";
import { Name } from "#ui/name.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { ChangeName } from "#widgets/account/change-name.tsx";
import { OwnName } from "#widgets/player-link.tsx";
import { plural, Trans, t } from "#words";
import "./club.css";

/** `/join/CODE`: a club's link. Opening it changes nothing. */
export default function JoinPage({ code }: { code: string }) {
  return (
    <Loaded page of={asked("club.read_link", { code })}>
      {({ club }) => <Offer club={club} code={code} />}
    </Loaded>
  );
}

function Offer({ club, code }: { club: ClubInfo; code: string }) {
  const enter = () => navigate(`/club/${club.id}`, { replace: true });
  const isMember = club.code !== null;
  useEffect(() => void (isMember && enter()), [isMember]);
  if (isMember) return null;
  const join = () => connection.request("club.join", { code }, { retry: true }).then(enter);
  const game = variantName(club.variant);
  const text = plural(club.members.length, {
    one: `A weekly league on the ${game} daily, with # member. Your results of this week come with you.`,
    other: `A weekly league on the ${game} daily, with # members. Your results of this week come with you.`,
  });
  return (
    <Page title={t`Join ${{ club: isolate(club.name) }}`}>
      <EmptyState icon="club" heading="h1" title={<Name>{club.name}</Name>} text={text}>
        <div class="club-offer">
          <Form onSubmit={join}>
            <Button label={t`Join the club`} kind="primary" size="large" />
          </Form>
          <p class="row">
            <span>
              <Trans>
                You are playing as <OwnName />.
              </Trans>
            </span>
            <ChangeName size="small" />
          </p>
          <small>
            <Trans>
              Members can watch and challenge you as friends do, unless you block them or{" "}
              <a href="/friends">let nobody watch</a>.
            </Trans>{" "}
            {club.members_only
              ? t`They see your name and results in its table.`
              : t`Whoever has the club’s address sees your name and results in its table.`}
          </small>
        </div>
      </EmptyState>
    </Page>
  );
}
