// Choosing a past daily from a calendar that shows the player's own results.

import { useState } from "preact/hooks";
import { formatDay, formatNumber } from "#i18n/format.ts";
import type { CalendarDay } from "#messages";
import { calendar, markOf } from "#state/boards.ts";
import { addDays, firstDay, step, weekday } from "#state/days.ts";
import { today } from "#state/remote.ts";
import { Dialog, openDialog, useCloseDialog } from "#ui/dialog.tsx";
import { Loaded } from "#ui/states.tsx";
import { plural, t } from "#words";
import { Stepper } from "./stepper.tsx";
import "./calendar.css";

interface Props {
  variant: string;
  chosen: string;
  onChoose: (day: string) => unknown;
}

export function openCalendar(variant: string, chosen: string, onChoose: Props["onChoose"]) {
  openDialog(() => <Calendar variant={variant} chosen={chosen} onChoose={onChoose} />);
}

function Calendar({ variant, chosen, onChoose }: Props) {
  const [month, setMonth] = useState(chosen);
  const close = useCloseDialog();
  const monday = firstDay("week", chosen);
  const weekdays = Array.from({ length: 7 }, (_, index) => (
    <small aria-hidden>{formatDay(addDays(monday, index), { weekday: "short" })}</small>
  ));
  const dayButton = (entry: CalendarDay) => (
    <button
      key={entry.day}
      type="button"
      disabled={!entry.dealt}
      data-won={markOf(entry)}
      style={{ gridColumn: weekday(entry.day) + 1 }}
      aria-label={dayLabel(entry)}
      aria-current={entry.day === chosen ? "date" : undefined}
      onClick={() => {
        close();
        onChoose(entry.day);
      }}
    >
      <b>{Number(entry.day.slice(8))}</b>
      <small>{entry.total ? formatNumber(entry.total, { notation: "compact" }) : "–"}</small>
    </button>
  );
  return (
    <Dialog title={t`Past dailies`}>
      <Stepper period="month" day={month} today={today.value?.day ?? chosen} onChange={setMonth} />
      <Loaded of={calendar(variant, month)}>
        {({ days }) => (
          <div class="calendar">
            {weekdays}
            {days.map(dayButton)}
            {daysToCome(days[days.length - 1].day)}
          </div>
        )}
      </Loaded>
      <small>
        {t`Under each date, how many finished. You won the gold days, won the underlined ones late, and lost the dashed ones.`}
      </small>
    </Dialog>
  );
}

function dayLabel(entry: CalendarDay) {
  const [day, total] = [formatDay(entry.day), entry.total];
  const finishers = plural(total, { one: "# finisher", other: "# finishers" });
  return {
    true: t`${day}: ${finishers}, you won`,
    late: t`${day}: ${finishers}, you won late`,
    false: t`${day}: ${finishers}, you did not win`,
    none: t`${day}: ${finishers}`,
  }[markOf(entry) ?? "none"];
}

/** The rest of the month. */
function daysToCome(last: string) {
  const end = Number(addDays(step("month", last, 1), -1).slice(8));
  const first = Number(last.slice(8)) + 1;
  return Array.from({ length: end - first + 1 }, (_, index) => (
    <button type="button" disabled>
      {first + index}
    </button>
  ));
}
