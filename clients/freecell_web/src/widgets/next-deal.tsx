import { formatClock, formatDuration } from "#i18n/format.ts";
import { now } from "#state/clock.ts";
import { Icon } from "#ui/icon.tsx";
import { LiveText } from "#ui/live-text.tsx";
import { Trans } from "#words";

/** Counts down to the next deal, and names its hour in local time. */
export function NextDeal({ daily }: { daily: { ends_ms: number } }) {
  const hour = formatClock(daily.ends_ms);
  const left = (
    <b class="numeric">
      <LiveText>{formatDuration(daily.ends_ms - now())}</LiveText>
    </b>
  );
  return (
    <p class="muted" role="timer">
      <Icon name="clock" />{" "}
      <Trans>
        Next deal in {left}, at {hour}
      </Trans>
    </p>
  );
}
