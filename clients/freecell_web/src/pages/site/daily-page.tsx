// Before Start this page holds no card of the deal, and the server has started no clock.

import { useState } from "preact/hooks";
import { connection, requestKey } from "#connection/connection.ts";
import type { GameInfo } from "#messages";
import { ownGame } from "#state/games/sessions.tsx";
import { variantOf } from "#state/variants.ts";
import { keep, kept, query } from "#ui/address.ts";
import { lazy } from "#ui/lazy.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Page } from "#ui/page.tsx";
import { Loading } from "#ui/states.tsx";
import { toastError } from "#ui/toast.tsx";
import { Play } from "#widgets/play/play.tsx";
import { type DailyProps, TodaysDaily } from "./todays-daily.tsx";

const PastDaily = lazy(async () => (await import("./past-daily.tsx")).PastDaily);

export default function DailyPage() {
  const [variant, day] = [variantOf(query("variant")), query("day")];
  const [game, setGame] = useState<GameInfo>();
  // The game that was here before Back or a reload. Undefined while it is fetched.
  const [earlier, setEarlier] = useState<GameInfo | null | undefined>(
    kept("game") ? undefined : null,
  );
  const [leaving] = useState(() => new AbortController());
  useLifetime((signal) => {
    signal.onabort = () => leaving.abort();
    if (earlier === null) return;
    ownGame(kept("game"), signal).then(setEarlier, (error) => {
      toastError(error);
      setEarlier(null);
    });
  });

  const shown = game ?? (earlier?.status === "playing" ? earlier : null);
  if (shown) return <Play game={shown} />;
  if (earlier === undefined) {
    return (
      <Page>
        <Loading />
      </Page>
    );
  }
  const play = (next: GameInfo) => {
    keep({ game: next.id });
    setGame(next);
  };
  const start = async (day?: string) => {
    const fields = { variant: variant.key, daily: true, day, key: requestKey() };
    play((await connection.request("start", fields, { signal: leaving.signal, retry: true })).game);
  };
  const props: DailyProps = { variant, earlier, play, start };
  return day ? <PastDaily {...props} day={day} /> : <TodaysDaily {...props} />;
}
