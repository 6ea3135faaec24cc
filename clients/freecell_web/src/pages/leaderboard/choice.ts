// Which board is shown, as the page's address says.

import { type BoardChoice, type BoardQuery, boardPath } from "#state/boards.ts";
import { isDay, type Period } from "#state/days.ts";
import { chosenCells, variantOf } from "#state/variants.ts";
import { query, replaceAddress } from "#ui/address.ts";
import { t } from "#words";

export const PAGE_SIZE = 25;

interface Kind {
  label: string;
  about: string;
  /** How the board differs when it is narrowed to a club. */
  inClub?: string;
  period?: Period;
  /** Over a board that has no period. */
  heading?: string;
  timed?: boolean;
}

export const kinds = (): Record<string, Kind> => ({
  daily: {
    label: t`Daily`,
    about: t`One deal for everyone, and one ranked attempt each. Bots have a board of their own.`,
    period: "day",
    timed: true,
  },
  week: {
    label: t`Week`,
    about: t`Each daily that you win gives 100 points, less one for every ten seconds that it took, and never fewer than 40. A week begins on Monday.`,
    inClub: t`The club’s own table: a win gives 50 points, and up to 50 more the nearer it is to the club’s best time. The best five days count.`,
    period: "week",
  },
  month: {
    label: t`Month`,
    about: t`Each daily that you win gives 100 points, less one for every ten seconds that it took, and never fewer than 40.`,
    inClub: t`In a club, a win gives 50 points, and up to 50 more the nearer it is to the club’s best time. Every day counts.`,
    period: "month",
  },
  deal: {
    label: t`Deal`,
    about: t`Each player’s best win without hints. Numbered deals can be practised.`,
    timed: true,
  },
  rating: {
    label: t`Rating`,
    about: t`Quick matches are rated. Races by link are not.`,
    heading: t`Ratings`,
  },
  streak: {
    label: t`Streak`,
    about: t`Dailies won on days in a row. A streak ends when a daily is lost or missed.`,
    heading: t`Daily streaks`,
  },
  gauntlet: {
    label: t`Gauntlet`,
    about: t`Deals won in a row, ever harder, with no undo or help.`,
  },
  puzzle: {
    label: t`Puzzles`,
    about: t`Only a first attempt at a puzzle is rated.`,
    heading: t`Puzzle ratings`,
  },
  rush: {
    label: t`Rush`,
    about: t`Puzzles solved in three minutes. Each player’s first rush of the day is ranked.`,
    period: "day",
  },
});

export const audiences = (board: string) =>
  board === "daily" ? ["everyone", "friends", "bots"] : ["everyone", "friends"];

export function readChoice(): BoardChoice {
  const oneOf = (name: string, values: string[]) =>
    values.find((value) => value === query(name)) ?? values[0];
  const [day, deal, club] = [query("day") ?? "", query("deal"), query("club") ?? ""];
  const board = deal === null ? oneOf("board", Object.keys(kinds())) : "deal";
  const variant = variantOf(query("variant"));
  return {
    board,
    variant: variant.key,
    day: isDay(day) ? day : "",
    deal: deal === null ? 1 : Math.floor(Number(deal)) || 0,
    cells: board === "deal" ? chosenCells(variant, query("cells")) : null,
    by: oneOf("by", ["time", "moves"]),
    who: club ? "everyone" : oneOf("who", audiences(board)),
    club,
    offset: Number(query("offset")?.match(/^\d{1,10}$/) ?? 0),
    around: query("around") !== null,
    alive: query("alive") !== null,
  };
}

/** Any change but a turn of the page goes back to the top. */
export function choose(change: Partial<BoardChoice>) {
  const choice = { ...readChoice(), offset: 0, around: false, ...change };
  const cells =
    choice.board === "deal" ? chosenCells(variantOf(choice.variant), choice.cells) : null;
  replaceAddress(boardPath({ ...choice, cells }));
}

export function requestFor(choice: BoardChoice): BoardQuery {
  const { board, variant, day, deal, cells, by, who, club, offset, around, alive } = choice;
  return {
    board: (who === "bots" ? who : board) as BoardQuery["board"],
    variant,
    day: (kinds()[board].period && day) || null,
    deal: board === "deal" ? deal : null,
    cells,
    by: by === "moves" ? by : "time",
    offset,
    limit: PAGE_SIZE,
    friends: who === "friends",
    club: club || null,
    around_me: around,
    alive: alive && board === "gauntlet",
    histogram: !club,
  };
}
