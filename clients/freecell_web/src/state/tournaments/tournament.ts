import { connection, type RequestAnsweredBy } from "#connection/connection.ts";
import type { Requests, TournamentInfo, TournamentSnapshot } from "#messages";
import { isMe } from "#state/me.ts";
import { feed } from "#state/remote.ts";

/** A page that never `plays` is dealt no cards. */
export const tournament = (id: string, plays = true) =>
  feed(
    "tournament.watch",
    { tournament: id, plays },
    {
      stop: ["tournament.unwatch", { tournament: id }],
      event: "tournament",
      isOwn: (event) => event.tournament.id === id,
    },
  );

/** Sends a request that is answered with the tournament, and shows the answer. */
export async function change<Type extends RequestAnsweredBy<TournamentSnapshot>>(
  id: string,
  type: Type,
  fields?: Omit<Requests[Type], "tournament">,
) {
  const request = { tournament: id, ...fields } as Requests[Type];
  const reply = (await connection.send([type, request], { retry: true })) as TournamentSnapshot;
  for (const plays of [true, false]) tournament(id, plays).set(reply);
}

/** The visitor's row in the standings, if they have one. */
export const ownRow = ({ standings }: TournamentInfo) => standings.find((row) => isMe(row.player));

export const isEntrant = (info: TournamentInfo) => ownRow(info)?.withdrawn === false;

/** The id of the visitor's game whose clock runs. */
export const unfinishedGame = (info: TournamentInfo) =>
  ownRow(info)?.results.find((result) => result?.status === "playing")?.game;

export const hasRoundsToCome = ({ format, rounds, deals }: TournamentInfo) =>
  format === "live" && rounds.length < deals;

/** Until then all are level, and a rank would claim too much. */
export const hasPoints = ({ standings }: Pick<TournamentInfo, "standings">) =>
  Boolean(standings[0]?.points);

/** Those of the first three places who have points. A held win could still change them. */
export const medallists = ({ standings, cancelled, held }: TournamentInfo) =>
  cancelled || held ? [] : standings.filter(({ points }) => points > 0).slice(0, 3);
