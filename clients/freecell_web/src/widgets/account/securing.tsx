// Asks a guest who has something to lose to choose a password. Each is asked once.

import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import type { OwnClub, Statistics } from "#messages";
import { account } from "#state/account.ts";
import { remote } from "#state/remote.ts";
import { load, save } from "#storage/kept.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { plural, t } from "#words";
import "./securing.css";

/** Holds the id of the player who needs no more asking. */
const SETTLED_KEY = "asked-to-secure";
const FEWEST_STREAK_DAYS = 2;
const FEWEST_WINS = 5;

/** With `game`, the id of a win, it waits until that has been counted. */
export function AskToSecure({ game }: { game?: string }) {
  const [isDeclined, setDeclined] = useState(false);
  const plea = stake(game).value;
  if (!plea || isDeclined || account.value?.claimed) return null;
  return (
    <div class="notice row securing">
      <p>
        <strong>{plea()}</strong> {t`A guest’s record is lost with this browser’s data.`}
      </p>
      <div class="row">
        <LinkButton label={t`Choose a password`} href="/account" size="small" />
        <Button label={t`No thanks`} onClick={() => setDeclined(true)} kind="quiet" size="small" />
      </div>
    </div>
  );
}

const stake = (game?: string) =>
  remote(`stake:${game}`, {
    fixed: true,
    async read(signal) {
      const options = { signal, retry: true };
      const { id } = await connection.ready();
      if (load(SETTLED_KEY) === id) return null;
      if (game) await connection.request("result", { game }, options);
      const [{ statistics }, { clubs }, { claimed }] = await Promise.all([
        connection.request("profile", {}, options),
        connection.request("clubs", {}, options),
        connection.request("account", {}, options),
      ]);
      const plea = pleaFor(statistics, clubs);
      if (plea || claimed) save(SETTLED_KEY, id);
      return claimed ? null : plea;
    },
  });

function pleaFor(statistics: Statistics[], clubs: OwnClub[]) {
  const days = Math.max(0, ...statistics.map((one) => one.daily_streak));
  const wins = statistics.reduce((sum, one) => sum + one.won, 0);
  if (days >= FEWEST_STREAK_DAYS)
    return () => plural(days, { one: "Keep your #-day streak.", other: "Keep your #-day streak." });
  if (clubs.some(({ role, size }) => role === "organiser" && size > 1))
    return () => t`Keep your club.`;
  if (clubs.some(({ points }) => points)) return () => t`Keep your place in your club.`;
  if (wins < FEWEST_WINS) return null;
  return () => plural(wins, { one: "Keep your # win.", other: "Keep your # wins." });
}
