import { boardPath } from "#state/boards.ts";
import { Section } from "#ui/section.tsx";
import { DailyLeaders } from "#widgets/boards/daily-leaders.tsx";
import { t } from "#words";
import "./tiles.css";

/** Hidden until someone has won. */
export function Leaders({ variant, day }: { variant: string; day?: string }) {
  const more = { label: t`See all`, href: boardPath({ variant, day: day ?? "" }) };
  return (
    <Section
      panel
      class="leaders"
      title={day ? t`That day’s leaders` : t`Today’s leaders`}
      more={more}
    >
      <DailyLeaders variant={variant} day={day} />
    </Section>
  );
}
