import type { VNode } from "preact";
import type { FriendList } from "#messages";
import { friends, notices } from "#state/friends.ts";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { AnswerButtons, ChangeButton, FriendRow, MoreButton } from "#widgets/friends/actions.tsx";
import { ChallengeAnswers, challengeNote } from "#widgets/friends/challenges.tsx";
import { PrivacyChoice } from "#widgets/friends/privacy.tsx";
import { PeopleList, PersonRow } from "#widgets/friends/rows.tsx";
import { t } from "#words";
import { WaysToAdd } from "./adding.tsx";
import "./friends.css";

/** `/friends`. */
export default function FriendsPage() {
  return (
    <Loaded page of={friends}>
      {(list) => <Friends list={list} />}
    </Loaded>
  );
}

function Friends({ list }: { list: FriendList }) {
  const challenges = (notices.value?.challenges ?? []).map((one) => (
    <PersonRow key={one.race} player={one.player} note={challengeNote(one)}>
      <ChallengeAnswers challenge={one} />
    </PersonRow>
  ));
  const incoming = list.incoming.map((one) => (
    <PersonRow key={one.id} player={one} note={t`Wants to be friends`}>
      <AnswerButtons player={one} />
      <MoreButton player={one} />
    </PersonRow>
  ));
  const outgoing = list.outgoing.map((one) => (
    <PersonRow key={one.id} player={one}>
      <ChangeButton label={t`Cancel request`} request="friends.remove" player={one} />
    </PersonRow>
  ));
  const blocked = list.blocked.map((one) => (
    <PersonRow key={one.id} player={one}>
      <ChangeButton label={t`Unblock`} request="friends.unblock" player={one} />
    </PersonRow>
  ));
  return (
    <Page title={t`Friends`}>
      <div class="row spread">
        <h1>{t`Friends`}</h1>
        <a class="more-link" href="/watch">{t`Live now`}</a>
      </div>
      <div class="split friends-columns">
        <div class="stack">
          <People title={t`Waiting for you`} rows={[...challenges, ...incoming]} />
          <Section title={t`Your friends`} panel>
            {list.friends.length ? (
              <PeopleList>
                {list.friends.map((friend) => (
                  <FriendRow key={friend.id} friend={friend} more />
                ))}
              </PeopleList>
            ) : (
              <EmptyState
                icon="friends"
                title={t`Better with friends`}
                text={t`See when they are playing, watch them, race them, and compare your times on the daily.`}
              />
            )}
          </Section>
          <People title={t`Requests sent`} rows={outgoing} />
        </div>
        <div class="stack">
          <Section title={t`Add a friend`} panel>
            <WaysToAdd />
          </Section>
          <Section title={t`Who may watch you`} panel>
            <PrivacyChoice />
            <small>{t`Your results stay public, and so do your ranked dailies once their day has closed.`}</small>
          </Section>
          <People title={t({ message: "Blocked", context: "people" })} rows={blocked} />
        </div>
      </div>
    </Page>
  );
}

/** A section that is there only while it has rows. */
const People = ({ title, rows }: { title: string; rows: VNode[] }) =>
  rows.length ? (
    <Section title={title} panel>
      <PeopleList>{rows}</PeopleList>
    </Section>
  ) : null;
