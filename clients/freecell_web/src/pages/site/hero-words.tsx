import type { ComponentChildren } from "preact";
import type { Daily } from "#messages";
import { dayName } from "#state/days.ts";
import { withVariant } from "#state/variants.ts";
import { LinkButton } from "#ui/button.tsx";
import { NextDeal } from "#widgets/next-deal.tsx";
import { t } from "#words";

interface Props {
  daily?: Daily;
  heading: ComponentChildren;
  text: string;
  label?: string;
  /** Stands beside the link to the daily. */
  children?: ComponentChildren;
}

/** The first half of the home page's head. */
export function HeroWords({ daily, heading, text, label = t`Play today’s deal`, children }: Props) {
  return (
    <div class="stack">
      <p class="eyebrow">{daily && dayName(daily.day)}</p>
      <h1>{heading}</h1>
      <p>{text}</p>
      <div class="row">
        <LinkButton
          label={label}
          href={withVariant("/daily", daily?.variant ?? "freecell")}
          kind="gold"
          size="large"
        />
        {children}
      </div>
      <div class="home-clock">{daily && <NextDeal daily={daily} />}</div>
    </div>
  );
}
