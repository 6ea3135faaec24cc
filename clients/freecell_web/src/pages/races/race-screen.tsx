import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { formatDuration, isolate } from "#i18n/format.ts";
import type { RaceInfo } from "#messages";
import { isMe } from "#state/me.ts";
import { inOrder, isOut } from "#state/races/order.ts";
import { change, hasBegun, race } from "#state/races/race.ts";
import { useTicks } from "#state/races/ticking.ts";
import { racerCount, racerName, raceTerms, raceTitle } from "#state/races/words.ts";
import { navigate, replaceAddress } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Loaded } from "#ui/states.tsx";
import { FitName } from "#widgets/screen/fit-name.tsx";
import { Ladder } from "#widgets/screen/ladder.tsx";
import {
  CoursePart,
  LobbyScene,
  Message,
  Part,
  RaceScene,
  racerRung,
  timeLeft,
} from "#widgets/screen/scenes.tsx";
import { type Clock, Screen } from "#widgets/screen/screen.tsx";
import { t } from "#words";

/** Results stay at least this long, unless the rematch begins. */
const RESULTS_MS = 15_000;

/** A race, and each rematch after it. */
export function RaceScreen({ first }: { first: string }) {
  // The last is shown. When a rematch's lobby is left, the screen goes back to the one before.
  const [ids, setIds] = useState([first]);
  const id = ids[ids.length - 1];
  const { value, error } = race(id);
  const known = useRef<RaceInfo>(undefined);
  known.current = value ?? known.current;
  const info = known.current;
  const finishedAt = useRef(Infinity);
  useTicks(1000);

  useLayoutEffect(() => {
    finishedAt.current = Infinity;
    replaceAddress(`/race/${id}?screen`);
  }, [id]);
  useLayoutEffect(() => {
    if (error && ids.length > 1) setIds(ids.slice(0, -1));
    else if (value?.tournament)
      navigate(`/tournament/${value.tournament}?screen`, { replace: true });
    else if (value?.state === "finished") {
      finishedAt.current = Math.min(finishedAt.current, performance.now());
      const wasSeen = value.rematch_begun || performance.now() > finishedAt.current + RESULTS_MS;
      if (value.rematch && wasSeen) setIds([...ids, value.rematch]);
    }
  });

  if (!info)
    return (
      <Loaded of={race(id)} page>
        {() => null}
      </Loaded>
    );
  const [scene, content] = error
    ? ["message", <Message title={t`This race is closed`} text={explain(error)} />]
    : sceneOf(info);
  const mayStart = isMe(info.host) && info.state === "waiting" && info.racers.length > 1;
  return (
    <Screen
      title={raceTitle(info)}
      terms={raceTerms({ ...info, watchers: 0 })}
      clock={() => (error ? null : clockOf(info))}
      tools={
        mayStart && (
          <Button label={t`Start the race`} onClick={() => change(id, "race.start")} kind="gold" />
        )
      }
      scene={scene}
      subject={info.id}
    >
      {content}
    </Screen>
  );
}

function sceneOf(info: RaceInfo) {
  if (info.state === "finished") return ["results", <Results info={info} />] as const;
  if (hasBegun(info)) return ["race", <RaceScene info={info} />] as const;
  const names = info.racers.map((racer) => ({ ...racer, place: undefined, faint: !racer.ready }));
  const lobby = (
    <LobbyScene
      path={`/race/${info.id}`}
      heading={racerCount(names.length)}
      names={names}
      startsMs={info.starts_ms}
    />
  );
  return ["lobby", lobby] as const;
}

function clockOf({ state, limit_ms, starts_ms, ends_ms, rematch }: RaceInfo): Clock | null {
  if (state === "waiting") return { label: t`Waiting for the host` };
  if (state === "finished") return rematch ? { label: t`A rematch is gathering` } : null;
  if (state !== "running") return null;
  if (limit_ms) return timeLeft(ends_ms);
  return { label: t`Time`, time: formatDuration(connection.now() - (starts_ms ?? 0)) };
}

function Results({ info }: { info: RaceInfo }) {
  const placed = inOrder(info).filter(({ place }) => place);
  const [winner, ...level] = placed.filter((racer) => racer.place === 1 && !isOut(racer));
  const heading =
    winner && !level.length ? t`${{ name: isolate(racerName(winner)) }} wins` : t`Results`;
  const rungs = placed.map((racer, index) => ({ ...racerRung(racer, index), bar: 0 }));
  return (
    <>
      <Part heading={<FitName name={heading} />}>
        <Ladder label={t`Results`} rungs={rungs} columns={1} rows={14} />
      </Part>
      <CoursePart info={info} />
    </>
  );
}
