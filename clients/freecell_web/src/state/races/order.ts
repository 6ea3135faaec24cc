// Who stands where in a race.

import type { RaceInfo, RacerInfo } from "#messages";

/** In place of `solved`, for those who are listed after all who show progress. */
const BEHIND_ALL: Record<string, number> = { hidden: -1, resigned: -2, absent: -3 };

export const isOut = ({ status }: RacerInfo) => status === "resigned" || status === "absent";

export const hasCards = ({ status }: RacerInfo) => status !== "waiting" && status !== "absent";

/** Whether all the others have left or missed the start. */
export const isLastOneIn = ({ racers }: RaceInfo, racer: RacerInfo | undefined) =>
  racer !== undefined && racers.every((one) => isOut(one) !== (one === racer));

export const canBeCompared = ({ state, racers }: RaceInfo) =>
  state === "finished" && racers.filter(({ game }) => game).length > 1;

/** The racers from first to last, as the race stands. */
export function inOrder({ racers }: RaceInfo) {
  const key = ({ place, status, solved, hidden }: RacerInfo) =>
    place ?? 1000 - (BEHIND_ALL[hidden ? "hidden" : status] ?? solved);
  return racers.toSorted((one, other) => key(one) - key(other));
}
