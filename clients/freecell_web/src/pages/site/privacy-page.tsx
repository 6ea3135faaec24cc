import { say } from "#i18n/text.ts";
import { type PublicFacts, site } from "#state/site.ts";
import { Name } from "#ui/name.tsx";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { Trans, t } from "#words";
import { Contact } from "./contact.tsx";
import "#ui/facts.css";

export default function PrivacyPage() {
  return (
    <Loaded page of={site}>
      {(facts) => <Privacy {...facts} />}
    </Loaded>
  );
}

function Privacy({ name, kept, contact }: PublicFacts) {
  const site = <Name>{name}</Name>;
  return (
    <Page title={t`Privacy`} class="narrow">
      <h1>{t`Privacy`}</h1>
      <p>
        <Trans>
          This is what {site} keeps. Its operator, who holds the database, can read all of it. On{" "}
          <a href="/account">your account page</a> you can download your data, or delete your
          account.
        </Trans>
      </p>
      {kept.map((one) => (
        <Section panel title={say(one.title_text)}>
          <p>{say(one.what_text)}</p>
          <dl class="facts">
            <dt>{t`Seen by`}</dt>
            <dd>{say(one.seen_by_text)}</dd>
            <dt>{t`How long`}</dt>
            <dd>{say(one.how_long_text)}</dd>
          </dl>
        </Section>
      ))}
      <Contact contact={contact} />
    </Page>
  );
}
