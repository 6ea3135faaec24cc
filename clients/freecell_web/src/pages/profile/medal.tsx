import { say } from "#i18n/text.ts";
import type { Medal } from "#messages";
import { medals } from "#state/profile.ts";
import { Icon, type IconName } from "#ui/icon.tsx";
import { Section } from "#ui/section.tsx";
import { t } from "#words";
import "./medal.css";

/** An icon, or the number that the medal is about. */
const FACES: Record<string, IconName | number> = {
  "first-daily": "sun",
  par: "flag",
  "grade-5": "chart",
  "no-undo": "check",
  swift: "clock",
  "deal-617": 617,
  "deal-1941": 1941,
  "two-cells": 2,
  "five-games": "cards",
  "streak-7": "calendar",
  "gauntlet-10": 10,
  "rush-15": "puzzle",
  "club-week": "trophy",
};

export function MedalFace({ medal: { key, earned_ms } }: { medal: Medal }) {
  const face = FACES[key] ?? "bot";
  return (
    <span class="medal-face" data-earned={!!earned_ms} aria-hidden="true">
      {typeof face === "number" ? face : <Icon name={face} />}
      {face === "bot" && key.split("-")[1]}
    </span>
  );
}

/** In a profile: those earned. */
export function EarnedMedals({ name, isOwn }: { name: string; isOwn: boolean }) {
  const all = medals(name).value?.medals ?? [];
  const earned = all.filter((medal) => medal.earned_ms);
  if (!(isOwn ? all : earned).length) return null;
  const [count, total] = [earned.length, all.length];
  const href = isOwn ? "/medals" : `/medals?${new URLSearchParams({ player: name })}`;
  return (
    <Section title={t`Medals`} more={{ label: t`${count} of ${total}`, href }} panel>
      {count ? (
        <div class="profile-medals">
          {earned.map((medal) => (
            <span
              key={medal.key}
              role="img"
              aria-label={say(medal.title, medal.key)}
              title={say(medal.title)}
            >
              <MedalFace medal={medal} />
            </span>
          ))}
        </div>
      ) : (
        <p class="muted">{t`Win a daily for your first.`}</p>
      )}
    </Section>
  );
}
