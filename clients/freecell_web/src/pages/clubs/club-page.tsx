import { useEffect, useRef } from "preact/hooks";
import { isRefusal } from "#connection/errors.ts";
import type { ClubView } from "#messages";
import { clubView, ownClubs } from "#state/clubs.ts";
import { isModerator } from "#state/me.ts";
import { query, setQuery } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { ClubTournamentsPanel } from "#widgets/tournaments/lists.tsx";
import { t } from "#words";
import { Banner, Invitation } from "./banner.tsx";
import { DayPanel } from "./day.tsx";
import { Members } from "./members.tsx";
import { roleIn } from "./parts.tsx";
import { LatestChampions, PastWeeks } from "./past-weeks.tsx";
import { Seasons } from "./season.tsx";
import { Settings } from "./settings.tsx";
import { WeekPanel } from "./week.tsx";
import "./club.css";

/** `/club/ID`, which may name a `tab`, a `day`, a `week`, a `season` and a `table`. */
export default function ClubPage({ club: id }: { club: string }) {
  const view = clubView(id);
  const wasShown = useRef(false);
  wasShown.current ||= view.value !== undefined;
  // One who was shut out, and has joined since in another tab, is let in.
  const isMember = ownClubs.value?.clubs.some((club) => club.id === id);
  useEffect(() => void (isMember && view.error && view.refresh()), [isMember]);
  if (wasShown.current && isRefusal(view.error, "not_found")) {
    return (
      <Page>
        <EmptyState icon="club" heading="h1" title={t`This club has been closed`}>
          <LinkButton label={t`Your clubs`} href="/club" kind="primary" />
        </EmptyState>
      </Page>
    );
  }
  return (
    <Loaded page of={view}>
      {(shown) => <Club view={shown} />}
    </Loaded>
  );
}

function Club({ view }: { view: ClubView }) {
  const { club } = view;
  const hasSettings = roleIn(club) !== undefined || isModerator.value;
  const usual = query("season") ? "season" : "league";
  return (
    <Page title={club.name}>
      <Banner view={view} />
      <Tabs
        label={t`Club`}
        value={query("tab") ?? usual}
        onChange={(tab) => setQuery({ tab: tab === usual ? null : tab })}
        tabs={[
          { value: "league", label: t`League`, content: <League view={view} /> },
          { value: "season", label: t`Season`, content: <Seasons view={view} /> },
          { value: "members", label: t`Members`, content: <Members view={view} /> },
          hasSettings && {
            value: "settings",
            label: t`Settings`,
            content: <Settings club={club} />,
          },
        ]}
      />
    </Page>
  );
}

function League({ view }: { view: ClubView }) {
  const { club } = view;
  return (
    <div class="split club-league">
      <div class="stack">
        <LatestChampions view={view} />
        {club.code && club.members.length === 1 && (
          <Section title={t`Invite your group`} panel>
            <Invitation club={club} />
          </Section>
        )}
        <DayPanel view={view} />
      </div>
      <div class="stack">
        <WeekPanel view={view} />
        <ClubTournamentsPanel club={club.id} variant={club.variant} role={roleIn(club)} />
        <PastWeeks view={view} />
      </div>
    </div>
  );
}
