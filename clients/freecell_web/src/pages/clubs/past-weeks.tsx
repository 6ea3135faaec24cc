// The weeks that have closed, and their champions.

import { useEffect, useRef, useState } from "preact/hooks";
import type { ClubPlayer, ClubView } from "#messages";
import { addDays, periodName } from "#state/days.ts";
import { asked } from "#state/remote.ts";
import { setQuery } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Icon } from "#ui/icon.tsx";
import { Section } from "#ui/section.tsx";
import { countPoints } from "#widgets/clubs/words.ts";
import { Plural, Trans, t } from "#words";
import { Names } from "./parts.tsx";
import { scrollToWeek } from "./period.tsx";

const AT_ONCE = 5;

/** The first page is that of the latest closed weeks. */
const weeksOf = ({ club, closed_week }: ClubView, page: number) =>
  closed_week < club.first_week
    ? null
    : asked("club.weeks", {
        club: club.id,
        before: addDays(closed_week, 7 * (1 - page * AT_ONCE)),
        limit: AT_ONCE,
      });

/** On the Monday after, once no result waits. */
export function LatestChampions({ view }: { view: ClubView }) {
  const week = weeksOf(view, 0)?.value?.weeks.find(({ day }) => addDays(day, 7) === view.today.day);
  const leads = view.club.leading === "handicap" && week?.handicap_champions.length;
  const won = leads ? week.handicap_champions : week?.champions;
  if (!won?.length || week?.held) return null;
  const [names, points] = [<Names players={won} />, countPoints(won[0].points)];
  return (
    <p class="notice club-champion">
      <Icon name="trophy" />{" "}
      <Plural
        value={won.length}
        one={
          <Trans>
            {names} won last week, with {points}.
          </Trans>
        }
        other={
          <Trans>
            {names} won last week, with {points}.
          </Trans>
        }
      />
    </p>
  );
}

export function PastWeeks({ view }: { view: ClubView }) {
  const [pages, setPages] = useState(1);
  const lists = Array.from({ length: pages }, (_, page) => weeksOf(view, page));
  const weeks = lists.flatMap((list) => list?.value?.weeks ?? []);
  const shownHistory = useRef(view.history);
  useEffect(() => {
    if (shownHistory.current !== view.history) for (const list of lists) list?.refresh();
    shownHistory.current = view.history;
  }, [view.history]);
  if (!weeks.length) return null;
  const show = (week: string) => {
    setQuery({ week });
    scrollToWeek();
  };
  return (
    <Section title={t`Champions`} panel>
      <ul class="list">
        {weeks.map((week) => (
          <li key={week.day}>
            <Champions
              {...week}
              note={week.champions[0] && countPoints(week.champions[0].points)}
            />
            <Button
              label={periodName("week", week.day, view.today.day)}
              onClick={() => show(week.day)}
              size="small"
            />
          </li>
        ))}
      </ul>
      {weeks[weeks.length - 1].day > view.club.first_week && (
        <Button
          label={t`Earlier weeks`}
          onClick={() => setPages(pages + 1)}
          kind="quiet"
          size="small"
        />
      )}
    </Section>
  );
}

interface ChampionsProps {
  champions: ClubPlayer[];
  handicap_champions: ClubPlayer[];
  held: boolean;
  note?: string;
}

/** Of a week or a season. The handicap champions are named only if they differ. */
export function Champions({ champions, handicap_champions: others, held, note }: ChampionsProps) {
  const waits = held && t`A result waits for a moderator`;
  if (!champions.length)
    return <span class="club-champion muted">{waits || t`Nobody scored`}</span>;
  const ids = (players: ClubPlayer[]) => players.map(({ player }) => player).join();
  const names = <Names players={others} />;
  return (
    <span class="club-champion">
      <Icon name="trophy" /> <Names players={champions} />
      {note && <small>{note}</small>}
      {others.length > 0 && ids(others) !== ids(champions) && (
        <small>
          <Trans>With handicaps: {names}</Trans>
        </small>
      )}
      {waits && <small>{waits}</small>}
    </span>
  );
}
