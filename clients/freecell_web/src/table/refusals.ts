import type { Refusal, RunTooLong } from "#rules/errors.ts";
import { columnNumber, isColumn } from "#rules/notation.ts";
import { plural, t } from "#words";
import { cardLabel, rankName, rulesName } from "./words.ts";

/** Why the rules refuse an action, in the engine's words. */
export function explainRefusal(refusal: Refusal): string {
  const cell = "pile" in refusal ? refusal.pile : "";
  const column = cell && isColumn(cell) ? columnNumber(cell) : 0;
  const card = "card" in refusal ? cardLabel(refusal.card) : "";
  switch (refusal.reason) {
    case "no_such_pile": {
      const game = rulesName(refusal);
      return column ? t`${game} has no column ${column}` : t`${game} has no cell ${cell}`;
    }
    case "empty_pile":
      return column ? t`Column ${column} is empty` : t`Cell ${cell} is empty`;
    case "cell_taken":
      return t`Cell ${cell} already holds ${card}`;
    case "wrong_count": {
      const { count, stated } = refusal;
      return plural(count, {
        one: `That move carries # card, not ${stated}`,
        other: `That move carries # cards, not ${stated}`,
      });
    }
    case "not_next_home":
      return t`${card} cannot go home before ${{ needed: cardLabel(refusal.needed) }}`;
    case "does_not_build": {
      const [below, one, other] = [refusal.below, ...refusal.fitting].map(cardLabel);
      if (other) return t`Only ${one} or ${other} goes on ${below}`;
      return one ? t`Only ${one} goes on ${below}` : t`Nothing goes on ${below}`;
    }
    case "no_such_run": {
      const { count } = refusal;
      return column
        ? t`Column ${column} does not end in a run of ${count}`
        : t`Cell ${cell} does not end in a run of ${count}`;
    }
    case "highest_only": {
      const rank = rankName(refusal.rank);
      return "A8".includes(refusal.rank)
        ? t`An empty column takes only an ${rank}`
        : t`An empty column takes only a ${rank}`;
    }
    case "run_too_long":
      return explainRunLimit(refusal);
    case "same_pile":
      return t`A card must move to another place`;
    case "one_card_home":
      return t`Cards go home one at a time`;
    case "one_card_a_cell":
      return t`A cell holds one card`;
    case "nothing_to_undo":
      return t`There is nothing to undo`;
    case "already_won":
      return t`This game is already won`;
    case "game_over":
      return t`This game is over`;
  }
}

function explainRunLimit({ limit, cells, columns, intoEmptyColumn }: RunTooLong) {
  if (columns === null) {
    return t`Only ${plural(limit, { one: "# card", other: "# cards" })} can move: ${plural(cells, { 0: "no free cell", one: "# free cell", other: "# free cells" })}`;
  }
  return intoEmptyColumn
    ? t`Only ${plural(limit, { one: "# card", other: "# cards" })} can move: ${plural(cells, { 0: "no free cell", one: "# free cell", other: "# free cells" })}, ${plural(columns, { 0: "no other empty column", one: "# other empty column", other: "# other empty columns" })}`
    : t`Only ${plural(limit, { one: "# card", other: "# cards" })} can move: ${plural(cells, { 0: "no free cell", one: "# free cell", other: "# free cells" })}, ${plural(columns, { 0: "no empty column", one: "# empty column", other: "# empty columns" })}`;
}
