import type { TournamentInfo } from "#messages";
import { isMe } from "#state/me.ts";
import { resultInWords, tournamentPath } from "#state/tournaments/words.ts";
import { SideBySide } from "#widgets/races/side-by-side.tsx";
import { duelTitle } from "./duel-stage.tsx";

/** A duel's two games on one deal. */
export function Compared({ info, deal }: { info: TournamentInfo; deal: number }) {
  const games = info.standings.flatMap(({ player, name, results }) => {
    const result = results[deal - 1];
    if (!result) return [];
    return { game: result.game, label: name, result: resultInWords(result), isOwn: isMe(player) };
  });
  return <SideBySide title={duelTitle(info)} games={games} back={tournamentPath(info.id)} />;
}
