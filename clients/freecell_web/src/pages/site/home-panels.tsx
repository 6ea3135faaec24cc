import { welcomed } from "#state/me.ts";
import { AskToSecure } from "#widgets/account/securing.tsx";
import { OwnClubsPanel } from "#widgets/clubs/own-clubs.tsx";
import { DuelsPanel } from "#widgets/duels/duels-panel.tsx";
import { FriendsOnline, LiveNow } from "#widgets/friends/company.tsx";
import { PuzzlesPanel } from "#widgets/puzzles/choices.tsx";
import { OwnRacesPanel } from "#widgets/races/own-races.tsx";
import { OwnTournamentsPanel } from "#widgets/tournaments/lists.tsx";
import { Leaders } from "./leaders.tsx";

/** What the visitor has going, and what goes on. A panel with nothing to show renders nothing. */
export function HomePanels({ variant }: { variant: string }) {
  return (
    <>
      <AskToSecure />
      <DuelsPanel />
      <OwnRacesPanel />
      <OwnClubsPanel />
      <OwnTournamentsPanel />
      {welcomed.value && <PuzzlesPanel variant={variant} />}
      <Leaders variant={variant} />
      <FriendsOnline />
      <LiveNow />
    </>
  );
}
