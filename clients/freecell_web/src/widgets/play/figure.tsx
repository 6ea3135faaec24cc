import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "#i18n/format.ts";
import { LiveText } from "#ui/live-text.tsx";
import { t } from "#words";

const TICK_MS = 200;

interface Props {
  label: string;
  value: string | number | ReadonlySignal<string | number>;
  title?: string;
  /** "pressure" is hidden by the calm setting, and "minor" on a narrow screen. */
  class?: string;
}

/** A number under its name, for a `dl`. */
export const Figure = ({ label, value, ...others }: Props) => (
  <div {...others}>
    <dt>{label}</dt>
    <dd>
      <LiveText>{typeof value === "object" ? value.value : value}</LiveText>
    </dd>
  </div>
);

export function Clock({ of }: { of: { elapsedMs: number } }) {
  const [, tick] = useState("");
  useEffect(() => {
    const timer = setInterval(() => tick(formatDuration(of.elapsedMs)), TICK_MS);
    return () => clearInterval(timer);
  }, [of]);
  return <Figure label={t`Time`} value={formatDuration(of.elapsedMs)} class="pressure" />;
}
