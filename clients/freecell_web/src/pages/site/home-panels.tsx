import { welcomed } from "#state/me.ts";
import { AskToSecure } from "#widgets/account/securing.tsx";
import { OwnClubsPanel } from "#widgets/clubs/own-clubs.tsx";
import { DuelsPanel } from "#widgets/duels/duels-panel.tsx";
import { FriendsOnline, LiveNow } from "#widgets/friends/company.tsx";
import { PuzzlesPanel } from "#widgets/puzzles/choices.tsx";
import { OwnRacesPanel } from "#widgets/races/own-races.tsx";
import { OwnTournamentsPanel } from "#widgets/tournaments/lists.tsx";
import { Leaders } from "./leaders.tsx";

/** The visitor's games and contests, and others' activity. An empty panel renders nothing. */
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
