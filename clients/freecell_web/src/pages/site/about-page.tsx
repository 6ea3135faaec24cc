import { type PublicFacts, site } from "#state/site.ts";
import { Linked } from "#ui/linked.tsx";
import { Name } from "#ui/name.tsx";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { Loaded } from "#ui/states.tsx";
import { Trans, t } from "#words";
import { Contact } from "./contact.tsx";

export default function AboutPage() {
  return (
    <Loaded page of={site}>
      {(facts) => <About {...facts} />}
    </Loaded>
  );
}

function About({ name, day_zone, invite_only, announcement, contact }: PublicFacts) {
  const [site, zone] = [name, day_zone.replaceAll("_", " ")].map((text) => <Name>{text}</Name>);
  return (
    <Page title={t`About`} class="narrow">
      <h1>
        <Trans>About {site}</Trans>
      </h1>
      <p>
        <Trans>
          One deal a day for everyone, live races and leaderboards, in FreeCell and four sister
          games. A day begins at midnight, {zone} time.
        </Trans>{" "}
        {invite_only ? t`New players need an invitation.` : t`Anyone may play, with no account.`}
      </p>
      {announcement && (
        <Section panel title={t`Announcement`}>
          <p>
            <Linked text={announcement} />
          </p>
        </Section>
      )}
      <Section panel title={t`Contact`}>
        <Contact contact={contact} />
      </Section>
      <Section panel title={t`Fair play`}>
        <p>{t`The server checks every move and keeps the time. If a game or a player looks wrong, use Report on the replay or the profile. The player is not told who reported them.`}</p>
      </Section>
      <Section panel title={t`The software`}>
        <p>
          <Trans>
            This site runs FreeCell Arena, which is free software, with no adverts or trackers. The{" "}
            <a href="/privacy">privacy page</a> lists what it keeps about you.
          </Trans>
        </p>
      </Section>
    </Page>
  );
}
