// A live round, which is a race.

import { useMemo } from "preact/hooks";
import { explain } from "#connection/errors.ts";
import type { RaceInfo, RoundInfo } from "#messages";
import { race } from "#state/races/race.ts";
import { Boards } from "#widgets/races/boards.tsx";
import { chatterOf } from "#widgets/races/chatter.ts";
import { TimeLeft } from "#widgets/races/parts.tsx";
import { Standings } from "#widgets/races/standings.tsx";
import { ReactionBubbles, ReactionMenu } from "#widgets/reactions.tsx";
import { t } from "#words";

/** The race does not know that the host ends it early. */
const endingWith = (info: RaceInfo, round?: RoundInfo) =>
  round ? { ...info, ends_ms: round.ends_ms } : info;

/** For the overview. */
export function PresentRound({ round, number }: { round: RoundInfo; number: number }) {
  const { value: info, error } = race(round.race);
  return (
    <section class="felt race-overview stack">
      <div class="row spread">
        <h2>{t`Round ${number}`}</h2>
        {info && <TimeLeft info={endingWith(info, round)} />}
      </div>
      {info && <Standings info={info} />}
      {info && <Boards info={info} />}
      {!!error && <p>{explain(error)}</p>}
    </section>
  );
}

/** For beside one's own table. The cards do not wait for it. */
export function RoundSide({ id, round }: { id: string; round?: RoundInfo }) {
  const info = race(id).value;
  const chatter = useMemo(() => chatterOf(id), [id]);
  return (
    <div class="race-side">
      {info && (
        <>
          <Standings info={info} />
          <div class="race-side-tools">
            <TimeLeft info={endingWith(info, round)} />
            <ReactionMenu chatter={chatter} />
          </div>
          <ReactionBubbles chatter={chatter} />
        </>
      )}
    </div>
  );
}
