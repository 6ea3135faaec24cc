// Notices that cannot wait for the inbox to be opened. Their code is fetched when one comes.

import { connection } from "#connection/connection.ts";
import { isolate } from "#i18n/format.ts";
import { notices } from "#state/friends.ts";
import { lazy } from "#ui/lazy.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";

const Questions = lazy(async () => (await import("./questions.tsx")).Questions, { quiet: true });

export function UrgentNotices() {
  useLifetime((signal) =>
    connection.on(
      "challenge.declined",
      ({ player }) => toast(t`${{ name: isolate(player.name) }} cannot race now.`),
      signal,
    ),
  );
  const now = notices.value;
  const count = now ? now.challenges.length + now.waiting.length + now.tournaments.length : 0;
  return now && count > 0 ? <Questions notices={now} /> : null;
}
