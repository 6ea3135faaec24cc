import type { GameInfo } from "#messages";
import { BanNotice } from "./ban-notice.tsx";
import { AskToSecure } from "./securing.tsx";

/** What a player should know of their account once they have won. */
export const AfterWin = ({ game }: { game: GameInfo }) => (
  <>
    <BanNotice />
    <AskToSecure game={game.id} />
  </>
);
