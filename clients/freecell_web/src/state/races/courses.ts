import { useMemo } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import type { RaceInfo } from "#messages";
import { remote } from "#state/remote.ts";
import type { RacerCourse, Step } from "./course.ts";
import { hasCards, inOrder } from "./order.ts";

/** The racers' courses, the best placed first. While a race runs they grow with its events. */
export function useCourses(info: RaceInfo): RacerCourse[] | undefined {
  const { id, state } = info;
  const told = remote(`race.courses ${id} ${state}`, {
    read: (signal) => connection.request("race.courses", { race: id }, { signal, retry: true }),
    fixed: state === "finished",
  }).value;
  const known = useMemo(
    () => new Map<string, Step[]>(told?.courses.map(({ player, steps }) => [player, steps])),
    [told],
  );
  if (!told) return;
  return inOrder(info).flatMap((racer) => {
    const { player, elapsed_ms, solved } = racer;
    if (state !== "finished" && hasCards(racer)) {
      const steps = known.get(player) ?? [[0, 0]];
      const [lastMs, last] = steps[steps.length - 1];
      const isNew = solved !== last && elapsed_ms >= lastMs;
      known.set(player, isNew ? [...steps, [elapsed_ms, solved]] : steps);
    }
    const steps = known.get(player);
    return steps && !racer.hidden ? [{ racer, steps }] : [];
  });
}
