import { connection, requestKey } from "#connection/connection.ts";
import { ownClubs } from "#state/clubs.ts";
import { variantOptions } from "#state/variants.ts";
import { navigate } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Field, Form, Select } from "#ui/fields.tsx";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { PasteLink } from "#widgets/account/paste-link.tsx";
import { ClubList } from "#widgets/clubs/own-clubs.tsx";
import { t } from "#words";
import { NameField } from "./parts.tsx";

/** `/club`: the player's clubs, and making one. */
export default function ClubsPage() {
  const none = (
    <EmptyState
      icon="club"
      title={t`A league for your group`}
      text={t`Everyone plays the daily when it suits them, and one table crowns a champion each week. Make a club and share its link, or ask a member for theirs.`}
    />
  );
  return (
    <Page title={t`Clubs`}>
      <div class="row spread">
        <h1>{t`Clubs`}</h1>
        <PasteLink />
      </div>
      <div class="columns">
        <Section title={t`Your clubs`} panel>
          <Loaded of={ownClubs}>
            {({ clubs }) => (clubs.length ? <ClubList clubs={clubs} /> : none)}
          </Loaded>
        </Section>
        <Section title={t`Make a club`} panel>
          <Form onSubmit={create}>
            <NameField label={t`Club name`} />
            <Field
              label={t`Game`}
              help={t`Its daily is the one that scores. It cannot be changed later.`}
            >
              <Select name="variant" options={variantOptions()} value="freecell" />
            </Field>
            <Button label={t`Make the club`} kind="primary" icon="plus" />
          </Form>
        </Section>
      </div>
    </Page>
  );
}

async function create({ name, variant }: Record<string, string>) {
  const fields = { name, variant, key: requestKey() };
  const { club } = await connection.request("club.create", fields, { retry: true });
  navigate(`/club/${club.id}`);
}
