import { formatNumber, ordinal } from "#i18n/format.ts";
import type { OwnClub } from "#messages";
import { ownClubs, webhookOf } from "#state/clubs.ts";
import { variantName } from "#state/variants.ts";
import { classes } from "#ui/dom.ts";
import { Name } from "#ui/name.tsx";
import { Section } from "#ui/section.tsx";
import { PeopleList } from "#widgets/friends/rows.tsx";
import { Trans, t } from "#words";
import { countPoints } from "./words.ts";
import "./own-clubs.css";

export const ClubLink = ({ club }: { club: OwnClub }) => (
  <a class="club-link" href={`/club/${club.id}`}>
    <Name>{club.name}</Name>
  </a>
);

/** The player's clubs, with their place in each. */
export const ClubList = ({ clubs }: { clubs: OwnClub[] }) => (
  <PeopleList>
    {clubs.map((club) => {
      const [played, size] = [club.played_today, club.size].map((one) => formatNumber(one));
      return (
        <li key={club.id}>
          <div class="person">
            <ClubLink club={club} />
            <small>
              {variantName(club.variant)} · {t`${played} of ${size} played today`}
            </small>
          </div>
          <span class={classes("badge", club.rank === 1 && "gold")}>
            {club.rank
              ? `${ordinal(club.rank)} · ${countPoints(club.points)}`
              : t`No points this week`}
          </span>
        </li>
      );
    })}
  </PeopleList>
);

export function OwnClubsPanel() {
  const clubs = ownClubs.value?.clubs;
  if (!clubs?.length) return null;
  return (
    <Section title={t`Your clubs`} panel more={{ label: t`See all`, href: "/club" }}>
      {clubs.map(
        (club) => club.role === "organiser" && <WebhookWarning key={club.id} club={club} />,
      )}
      <ClubList clubs={clubs} />
    </Section>
  );
}

function WebhookWarning({ club }: { club: OwnClub }) {
  if (!webhookOf(club.id).value?.webhook?.problem) return null;
  const name = <Name>{club.name}</Name>;
  return (
    <p class="notice">
      <Trans>
        Posts for {name} are failing. <a href={`/club/${club.id}?tab=settings`}>See why</a>
      </Trans>
    </p>
  );
}
