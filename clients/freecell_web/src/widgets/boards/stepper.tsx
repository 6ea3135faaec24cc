import { type Period, periodName, step } from "#state/days.ts";
import { Button } from "#ui/button.tsx";
import { t } from "#words";
import "./stepper.css";

interface Props {
  period: Period;
  day: string;
  today: string;
  onChange: (day: string) => unknown;
  /** The first day that can be stepped back to. */
  earliest?: string;
}

/** A period's name between buttons for the one before and the next, which stop at today. */
export function Stepper({ period, day, today, onChange, earliest = "" }: Props) {
  const [before, next] = [step(period, day, -1), step(period, day, 1)];
  const [back, on] = {
    day: [t`Previous day`, t`Next day`],
    week: [t`Previous week`, t`Next week`],
    month: [t`Previous month`, t`Next month`],
  }[period];
  return (
    <div class="board-stepper">
      <Arrow
        label={back}
        icon="back"
        onClick={() => onChange(before)}
        disabled={before < earliest}
      />
      <h2>{periodName(period, day, today)}</h2>
      <Arrow label={on} icon="forward" onClick={() => onChange(next)} disabled={next > today} />
    </div>
  );
}

export const Arrow = (props: Parameters<typeof Button>[0]) => (
  <Button kind="quiet" iconOnly {...props} />
);
