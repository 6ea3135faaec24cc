import type { ClubTitles } from "#messages";
import { asked } from "#state/remote.ts";
import { Icon } from "#ui/icon.tsx";
import { Name } from "#ui/name.tsx";
import { Section } from "#ui/section.tsx";
import { PeopleList } from "#widgets/friends/rows.tsx";
import { plural, t } from "#words";
import { seasonName } from "./words.ts";
import "./own-clubs.css";

/** The seasons and weeks that a player, by id, has won. Nothing if there are none. */
export function Titles({ player }: { player: string }) {
  const clubs = asked("titles", { player }, { changedBy: ["inbox"] }).value?.clubs;
  if (!clubs?.length) return null;
  return (
    <Section title={t`Club titles`} panel class="club-titles">
      <PeopleList>
        {clubs.map((titles) => (
          <InClub {...titles} />
        ))}
      </PeopleList>
    </Section>
  );
}

function InClub({ club, name, seasons, weeks, handicap_weeks }: ClubTitles) {
  const title = name ? <Name>{name}</Name> : t`A private club`;
  const weekly = [
    weeks && plural(weeks, { one: "# week won", other: "# weeks won" }),
    handicap_weeks &&
      plural(handicap_weeks, {
        one: "# week won with handicaps",
        other: "# weeks won with handicaps",
      }),
  ];
  return (
    <li>
      <div class="person">
        {club ? (
          <a class="club-link" href={`/club/${club}`}>
            {title}
          </a>
        ) : (
          <span class="club-link">{title}</span>
        )}
        <small>{weekly.filter(Boolean).join(" · ")}</small>
      </div>
      <div class="row">
        {seasons.map(({ day, handicap }) => {
          const season = seasonName(day);
          return (
            <span class="badge gold">
              <Icon name="trophy" />{" "}
              {handicap ? t`Handicap champion, ${season}` : t`Champion, ${season}`}
            </span>
          );
        })}
      </div>
    </li>
  );
}
