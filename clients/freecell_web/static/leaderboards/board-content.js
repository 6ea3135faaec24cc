// What the leaderboard page shows of a board: its rows, its pager, and the player's standing.

/** @import { Leaderboard } from "../connection/messages.js" */
/** @import { Choice } from "./choice.js" */
import { dealPath } from "../play/titles.js";
import { withVariant } from "../site/variant-text.js";
import { button, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { emptyState } from "../ui/states.js";
import { boardTable } from "./board-table.js";
import { KINDS, PAGE_SIZE } from "./choice.js";
import { dailyPath } from "./days.js";
import { histogramFigure } from "./histogram.js";
import { placeLine } from "./place.js";
import { arrow } from "./stepper.js";

/** @param {Choice} choice @param {Leaderboard} board @param {(change: Partial<Choice>) => void} choose */
export function rows(choice, board, choose) {
  if (board.total === 0) return nobody(choice);
  const { offset, total, own } = board;
  const turn = (/** @type {number} */ to) => () => choose({ offset: Math.max(to, 0) });
  const end = Math.min(offset + PAGE_SIZE, total);
  const span = `${(offset + 1).toLocaleString("en")}–${end.toLocaleString("en")}`;
  const isOwnElsewhere = own && (own.rank <= offset || own.rank > end);
  const pager = h(
    "div",
    { class: "row spread" },
    h(
      "div",
      { class: "row" },
      offset > 0 && button("Top", turn(0), { size: "small" }),
      isOwnElsewhere && button("Around me", () => choose({ around: true }), { size: "small" }),
    ),
    h(
      "div",
      { class: "board-pager muted numeric" },
      arrow("Previous page", "back", turn(Math.min(offset, total) - PAGE_SIZE), offset > 0),
      offset < total && `${span} of ${total.toLocaleString("en")}`,
      arrow("Next page", "forward", turn(end), end < total),
    ),
  );
  return [boardTable(choice.board, board), (offset > 0 || end < total) && pager];
}

/** @param {Choice} choice @param {Leaderboard} board */
export function summary(choice, board) {
  const { own, total, histogram } = board;
  const [label, path] =
    KINDS[choice.board].period === "day" && choice.day
      ? ["Play this deal", dailyPath(choice.variant, choice.day)]
      : invitation(choice);
  return [
    placeLine(board) ??
      (total > 0 && h("p", { class: "place" }, h("b", null, counted(total, "player")))),
    histogram && choice.by === "time" && histogramFigure(histogram, own?.elapsed_ms ?? undefined),
    h("p", { class: "muted" }, KINDS[choice.board].about),
    h("div", { class: "row" }, linkButton(label, path, { kind: "gold" })),
  ];
}

/** @param {Choice} choice */
function invitation({ board, variant, cells, deal }) {
  if (board === "deal") return [`Play deal ${deal}`, dealPath(variant, deal, { cells })];
  if (board === "gauntlet") return ["Run the gauntlet", `/gauntlet?variant=${variant}`];
  if (board === "rating") return ["Find a race", withVariant("/race", variant)];
  return ["Today’s deal", withVariant("/daily", variant)];
}

/** @param {Choice} choice */
function nobody({ who, club }) {
  if (club) return emptyState({ icon: "club", title: "No member of the club is here yet" });
  if (who === "friends") {
    const action = linkButton("Find friends", "/friends");
    return emptyState({ icon: "friends", title: "None of your friends is here yet", action });
  }
  if (who === "bots") return emptyState({ icon: "bot", title: "No bot has won this deal" });
  return emptyState({ icon: "trophy", title: "Nobody is on this board" });
}
