import { isRefusal } from "#connection/errors.ts";
import type { Daily } from "#messages";
import { outcome } from "#state/outcome.ts";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { t } from "#words";
import { OutcomeView } from "./outcome.tsx";

/** How the player's attempt at a daily went. */
export function DailyResult({ daily: { game: id, variant, day } }: { daily: Daily }) {
  const text = t`Only a win on the first attempt, without hints, is ranked.`;
  const none = <EmptyState icon="chart" title={t`No ranked result`} text={text} />;
  // An attempt that was given up for a hint may still be going on.
  if (!id || isRefusal(outcome(id).error, "conflict")) return none;
  return (
    <Loaded of={outcome(id)}>
      {(told) => <OutcomeView game={{ id, variant, day, deal: null }} told={told} instead={none} />}
    </Loaded>
  );
}
