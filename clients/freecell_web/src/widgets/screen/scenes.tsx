// The scenes that races and tournaments share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatDuration, ordinal } from "#i18n/format.ts";
import type { RaceInfo, RacerInfo } from "#messages";
import { useCourses } from "#state/races/courses.ts";
import { hasCards, inOrder, isOut } from "#state/races/order.ts";
import { msUntil } from "#state/races/ticking.ts";
import { racerName, score } from "#state/races/words.ts";
import { publicUrl } from "#state/site.ts";
import { Name } from "#ui/name.tsx";
import { QrCode } from "#widgets/account/link-box.tsx";
import { CoursePlot } from "#widgets/races/course-plot.tsx";
import { Countdown } from "#widgets/races/parts.tsx";
import { WatchedTable } from "#widgets/watch/watched-table.tsx";
import { Trans, t } from "#words";
import { Ladder, type Rung, RungContent } from "./ladder.tsx";
import { useLeaders } from "./leader-boards.ts";
import { announce, type Clock } from "./screen.tsx";

const URGENT_MS = 30_000;

export const Part = (props: { heading: ComponentChildren; children: ComponentChildren }) => (
  <div class="screen-part">
    <h2>{props.heading}</h2>
    {props.children}
  </div>
);

export const Message = ({ title, text }: { title: string; text: string }) => (
  <div class="screen-message">
    <h2>{title}</h2>
    <p>{text}</p>
  </div>
);

export const JoinCode = ({ path }: { path: string }) => (
  <div class="screen-code">
    <QrCode url={publicUrl(path)} />
  </div>
);

export const Invitation = ({ path }: { path: string }) => (
  <div class="screen-invitation">
    <h2>{t`Scan to join`}</h2>
    <JoinCode path={path} />
    <p dir="ltr" translate={false}>
      {publicUrl(path).replace(/^https?:\/\//, "")}
    </p>
  </div>
);

interface LobbyProps {
  path: string;
  heading: string;
  names: Rung[];
  /** Null before the countdown. */
  startsMs: number | null;
}

/** The way in and everyone who has come, and then the countdown. */
export const LobbyScene = ({ path, heading, names, startsMs }: LobbyProps) => (
  <>
    <Countdown class="screen-count" startsMs={startsMs} />
    <Invitation path={path} />
    <Part heading={heading}>
      <Ladder label={t`Who is here`} rungs={names} columns={5} rows={20} single={6} />
    </Part>
  </>
);

/** The standings, beside the leaders' boards if those may be seen. */
export function RaceScene({ info }: { info: RaceInfo }) {
  const [racers, leaders] = [inOrder(info).filter(hasCards), useLeaders(info)];
  const room = leaders.length ? { columns: 1, rows: 16 } : { columns: 5, rows: 20 };
  useFinishes(info);
  return (
    <>
      {/* Boards that show everyone are the standings. */}
      <div class="screen-standings" hidden={leaders.length === racers.length}>
        <Ladder label={t`Standings`} rungs={racers.map(racerRung)} {...room} />
      </div>
      <div class="screen-boards">
        {leaders.map((racer) => (
          <div key={racer.game} class="screen-board">
            <h2 class="numeric" style={{ "--bar": `${racer.solved}%` }}>
              <RungContent {...racerRung(racer, racers.indexOf(racer))} medal={false} />
            </h2>
            <div>
              <WatchedTable id={racer.game ?? ""} cover={<div />} largePrint />
            </div>
            {racer.status === "won" && racer.place && (
              <p class="screen-place">{ordinal(racer.place)}</p>
            )}
          </div>
        ))}
      </div>
    </>
  );
}

/** The plot of a finished race. It takes no room if there is none. */
export function CoursePart({ info }: { info: RaceInfo }) {
  const courses = useCourses(info);
  if (!courses?.length) return null;
  return (
    <div class="screen-course">
      <Part heading={t`How it went`}>
        <CoursePlot courses={courses} />
      </Part>
    </div>
  );
}

export function timeLeft(endsMs: number | null | undefined): Clock | null {
  if (!endsMs) return null;
  const leftMs = msUntil(endsMs);
  return { label: t`Time left`, time: formatDuration(leftMs), urgent: leftMs <= URGENT_MS };
}

export function racerRung(racer: RacerInfo, index: number): Rung {
  const { player, bot, recorded, status, place, hidden, connected } = racer;
  return {
    player,
    name: racerName(racer),
    bot,
    recorded,
    place: place ?? (hidden || isOut(racer) ? "–" : index + 1),
    medal: place !== null && !isOut(racer),
    note: status === "playing" && !connected ? t`away` : "",
    figure: score(racer),
    bar: isOut(racer) ? 0 : racer.solved,
    faint: isOut(racer),
  };
}

function useFinishes(info: RaceInfo) {
  const winners = inOrder(info).filter(({ status }) => status === "won");
  const told = useRef(new Set(winners.map(({ player }) => player))).current;
  useLayoutEffect(() => {
    for (const racer of winners.filter(({ player }) => !told.has(player))) {
      told.add(racer.player);
      const [name, place, time] = [
        racerName(racer),
        ordinal(racer.place ?? told.size),
        score(racer),
      ];
      announce(
        <Trans>
          <Name>{name}</Name> finishes {place} in {time}
        </Trans>,
      );
    }
  });
}
