import { useMemo, useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { ordinal } from "#i18n/format.ts";
import type { GameInfo, RaceInfo } from "#messages";
import { isMe } from "#state/me.ts";
import { canBeCompared, inOrder } from "#state/races/order.ts";
import { hasBegun, isOwn, ownRacer, race } from "#state/races/race.ts";
import { racerName, raceTitle, score } from "#state/races/words.ts";
import { query } from "#ui/address.ts";
import { lazy } from "#ui/lazy.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Page } from "#ui/page.tsx";
import { Loaded, Loading } from "#ui/states.tsx";
import { chatterOf } from "#widgets/races/chatter.ts";
import { Lobby } from "./lobby.tsx";
import { Overview } from "./overview.tsx";
import { Racing } from "./racing.tsx";

const RaceScreen = lazy(async () => (await import("./race-screen.tsx")).RaceScreen);
const SideBySide = lazy(async () => (await import("#widgets/races/side-by-side.tsx")).SideBySide);

export default function RacePage({ race: id }: { race: string }) {
  return query("screen") === null ? <Race id={id} /> : <RaceScreen first={id} />;
}

/** Its lobby, then one's own table or the overview of all. */
function Race({ id }: { id: string }) {
  const [game, setGame] = useState<GameInfo>();
  const [hasLeftTable, setLeftTable] = useState(false);
  const chatter = useMemo(() => chatterOf(id), [id]);
  useLifetime((signal) => {
    const take = (dealt: GameInfo) => dealt.race === id && isMe(dealt.player) && setGame(dealt);
    connection.on("game", (event) => take(event.game), signal);
    // If the page before followed this race too, only asking again brings the cards.
    race(id).refresh();
  });

  function view(info: RaceInfo) {
    if (query("compare") !== null && canBeCompared(info)) return <Compared info={info} />;
    if (game && !hasLeftTable) {
      return <Racing info={info} game={game} chatter={chatter} leave={() => setLeftTable(true)} />;
    }
    if (!hasBegun(info)) return <Lobby info={info} chatter={chatter} />;
    const awaitsCards = ownRacer(info)?.status === "playing" && !hasLeftTable;
    return awaitsCards ? (
      <Page>
        <Loading />
      </Page>
    ) : (
      <Overview info={info} chatter={chatter} />
    );
  }

  return (
    <Loaded of={race(id)} page>
      {view}
    </Loaded>
  );
}

function Compared({ info }: { info: RaceInfo }) {
  const games = inOrder(info).flatMap((racer) => {
    const { game, place } = racer;
    const label = place ? `${ordinal(place)} · ${racerName(racer)}` : racerName(racer);
    return game ? [{ game, label, result: score(racer), isOwn: isOwn(racer) }] : [];
  });
  return <SideBySide title={raceTitle(info)} games={games} back={`/race/${info.id}`} />;
}
