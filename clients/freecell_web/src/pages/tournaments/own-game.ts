import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import type { GameInfo, TournamentInfo } from "#messages";
import { tournamentOf } from "#state/games/titles.ts";
import { isMe } from "#state/me.ts";
import { unfinishedGame } from "#state/tournaments/tournament.ts";
import { useLifetime } from "#ui/lifetime.ts";
import { toastError } from "#ui/toast.tsx";

export interface OwnGame {
  /** The visitor's game that is on the table. */
  game: GameInfo | null;
  /** Begins the next deal of an any-time tournament. */
  play(): Promise<void>;
  /** Unlike `play`, this never begins a deal, even if the game has just ended. */
  resume(game: string): Promise<void>;
  /** Goes from the table to the overview. */
  leave(): void;
}

/** A live round's cards come by themselves, and a game that runs is taken up on arrival. */
export function useOwnGame(id: string, info: TournamentInfo | undefined): OwnGame {
  const [game, setGame] = useState<GameInfo | null>(null);
  const take = ({ game: given }: { game: GameInfo }) => {
    const isOwn = tournamentOf(given)?.id === id && isMe(given.player);
    if (isOwn && given.status === "playing") setGame((old) => (old?.id === given.id ? old : given));
  };
  const again = { retry: true };
  const resume = async (game: string) => take(await connection.request("resume", { game }, again));
  useLifetime((signal) => connection.on("game", take, signal), [id]);
  useLifetime(() => {
    const running = info && unfinishedGame(info);
    if (running) resume(running).catch(toastError);
  }, [id, !info]);
  return {
    game,
    resume,
    play: async () => take(await connection.request("tournament.play", { tournament: id }, again)),
    leave: () => setGame(null),
  };
}
