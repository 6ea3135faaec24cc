import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { formatDuration } from "#i18n/format.ts";
import { dealPath } from "#state/games/titles.ts";
import { useTicks } from "#state/races/ticking.ts";
import { raceNowPath } from "#state/races/words.ts";
import { asked } from "#state/remote.ts";
import { variantName } from "#state/variants.ts";
import { navigate } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { LiveText } from "#ui/live-text.tsx";
import { toastError } from "#ui/toast.tsx";
import { plural, t } from "#words";

const OTHER_WAYS_AFTER_MS = 15_000;

export function QuickMatch({ variant, atOnce }: { variant: string; atOnce: boolean }) {
  const [isSearching, setSearching] = useState(atOnce);
  const rating = asked("rating", { variant }).value;
  return (
    <section class="felt race-stage stack">
      <p class="eyebrow">{t`Rated ${{ game: variantName(variant) }}`}</p>
      <h2>{t`Quick match`}</h2>
      <p class="race-rating">
        <strong class="numeric">{rating?.rating ?? "\u00a0"}</strong>
        {rating && (
          <span class="muted">
            {rating.races
              ? plural(rating.races, {
                  one: "Your rating after # race",
                  other: "Your rating after # races",
                })
              : t`Your starting rating`}
          </span>
        )}
      </p>
      {isSearching ? (
        <Search variant={variant} stop={() => setSearching(false)} />
      ) : (
        <p>{t`Race someone near your rating on a fresh deal, of any grade and with all the cells. Whoever leaves first, or stays offline, loses.`}</p>
      )}
      <div class="row">
        <Button
          {...(isSearching
            ? { label: t`Cancel` }
            : { label: t`Find an opponent`, kind: "gold", size: "large", icon: "play" })}
          onClick={() => setSearching(!isSearching)}
        />
      </div>
    </section>
  );
}

function Search({ variant, stop }: { variant: string; stop: () => void }) {
  const [sinceMs] = useState(() => connection.now());
  const waitedMs = connection.now() - sinceMs;
  useTicks(250);
  useLifetime((signal) => keepSearching(variant, signal, stop));
  return (
    <div class="stack">
      <p class="race-searching">
        {t`Looking for an opponent`}{" "}
        <span class="numeric" role="timer">
          <LiveText>{formatDuration(waitedMs)}</LiveText>
        </span>
      </p>
      <div class="stack race-meanwhile" role="status">
        {waitedMs >= OTHER_WAYS_AFTER_MS && <OtherWays variant={variant} />}
      </div>
    </div>
  );
}

function OtherWays({ variant }: { variant: string }) {
  const deal = asked("ghosts.deal", { variant }, { fixed: true }).value?.deal;
  return (
    <>
      <p>{t`Nobody has come yet. Race recordings and rivals instead?`}</p>
      <div class="row">
        <LinkButton label={t`Race now`} href={raceNowPath(variant)} kind="gold" />
        {deal && <LinkButton label={t`Race ghosts`} href={dealPath(variant, deal)} />}
      </div>
    </>
  );
}

/** Stay in the queue while the page is in view: a hidden page would get no cards, and lose. */
function keepSearching(variant: string, signal: AbortSignal, onRefused: () => void) {
  // A match may be made just as the search ends, so this listens until the server has said that it has.
  const heard = new AbortController();
  connection.on("match.found", ({ race }) => navigate(`/race/${race.id}`), heard.signal);
  const cancel = () => connection.request("match.cancel").catch(explain);
  const find = () =>
    connection.request("match.find", { variant }, { signal, retry: true }).catch((error) => {
      if (signal.aborted) return;
      toastError(error);
      onRefused();
    });
  const renew = () => (document.hidden ? cancel() : find());
  document.addEventListener("visibilitychange", renew, { signal });
  connection.onReconnect(renew, signal);
  signal.addEventListener("abort", () => cancel().then(() => heard.abort()));
  renew();
}
