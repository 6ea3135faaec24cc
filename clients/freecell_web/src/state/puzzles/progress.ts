import { asked } from "#state/remote.ts";

/** The player's rating, daily puzzle and rush in one game. */
export const puzzleProgress = (variant: string) =>
  asked(
    "puzzle.progress",
    { variant },
    {
      daily: true,
      changedBy: ["result.ruled"],
      expires: ({ rush }) => (rush?.state === "running" ? rush.ends_ms : null),
    },
  );

/** A player's puzzle ratings over time; without a name, the visitor's own. */
export const puzzleRecords = (name?: string) => asked("puzzle.records", { name });
