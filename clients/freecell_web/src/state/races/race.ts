import { computed, signal } from "@preact/signals";
import { connection, type RequestAnsweredBy } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import type { RaceInfo, RacerInfo, RaceSnapshot, Requests } from "#messages";
import { isMe } from "#state/me.ts";
import { asked, remote } from "#state/remote.ts";
import { query } from "#ui/address.ts";

const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden));

/** Neither a hidden page nor the big screen is dealt cards. */
const takesCards = computed(() => !isHidden.value && query("screen") === null);

/** A race. Following it makes a racer connected, and sends them their `game` once there is one. */
export const race = (id: string) =>
  remote<RaceInfo>(`race ${id}`, {
    async read(signal) {
      const [ready, options] = [takesCards.value, { signal, retry: true }];
      const info = (await connection.request("race.watch", { race: id }, options)).race;
      if (ready || !ownRacer(info)) return info;
      return (await connection.request("race.ready", { race: id, ready }, options)).race;
    },
    listen(shown, signal) {
      connection.on("race", (event) => event.race.id === id && shown.set(event.race), signal);
      connection.on("race.closed", (event) => event.race === id && shown.refresh(), signal);
      signal.addEventListener("abort", () => {
        if (connection.status.peek() !== "online") return;
        connection.request("race.unwatch", { race: id }).catch(explain);
      });
    },
  });

/** Sends a request that is answered with the race, and shows the answer. */
export async function change<Type extends RequestAnsweredBy<RaceSnapshot>>(
  id: string,
  type: Type,
  fields?: Omit<Requests[Type], "race">,
) {
  const request = { race: id, ...fields } as Requests[Type];
  race(id).set(((await connection.send([type, request], { retry: true })) as RaceSnapshot).race);
}

/** The games whose cards the race shows to the visitor, which changes when their own game ends. */
export const openBoards = (info: RaceInfo) =>
  remote(`race.boards ${info.id} ${ownRacer(info)?.status}`, {
    read: (signal) => connection.request("race.boards", { race: info.id }, { signal, retry: true }),
    changedBy: ["friends", "friends.add"],
  });

export const rivals = (variant: string, player?: string) => asked("rivals", { variant, player });

/** The visitor's entry among the racers, unless they only watch. */
export const ownRacer = ({ racers }: RaceInfo) => racers.find(isOwn);

export const isOwn = (racer: RacerInfo) => isMe(racer.player) && !racer.recorded;

export const hasBegun = ({ state }: RaceInfo) => state !== "waiting" && state !== "countdown";
