// The frame that a club's day and its week share.

import type { ComponentChildren } from "preact";
import type { ClubView } from "#messages";
import { firstDay, isDay } from "#state/days.ts";
import { query, setQuery } from "#ui/address.ts";
import { Stepper } from "#widgets/boards/stepper.tsx";

type Period = "day" | "week";

/** A past day or week is read again with each change to the club, since a ruling corrects it. */
export const WITH_THE_CLUB = { changedBy: ["club.view" as const] };

/** The first day of the period that the address names, if that is in the past. */
export function chosenPeriod(period: Period, view: ClubView, day = query(period)) {
  if (!day || !isDay(day)) return null;
  const first = firstDay(period, [day, view.club.first_week].sort()[1]);
  return first < firstDay(period, view.today.day) ? first : null;
}

interface Props {
  period: Period;
  view: ClubView;
  share: ComponentChildren;
  children: ComponentChildren;
}

export const PeriodPanel = ({ period, view, share, children }: Props) => (
  <section id={`club-${period}`} class="panel stack club-period">
    <div class="row spread">
      <Stepper
        period={period}
        day={chosenPeriod(period, view) ?? firstDay(period, view.today.day)}
        today={view.today.day}
        earliest={view.club.first_week}
        onChange={(day) => setQuery({ [period]: chosenPeriod(period, view, day) })}
      />
      {share}
    </div>
    {children}
  </section>
);

export const scrollToWeek = () =>
  document.getElementById("club-week")?.scrollIntoView({ block: "nearest" });
