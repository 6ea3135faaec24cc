import type { ComponentChildren } from "preact";
import { formatList } from "#i18n/format.ts";
import { RANKS } from "#rules/cards.ts";
import { runLimit } from "#rules/runs.ts";
import { VARIANTS, type Variant } from "#rules/variants.ts";
import { variantName } from "#state/variants.ts";
import { DataTable } from "#ui/data-table.tsx";
import { Icon } from "#ui/icon.tsx";
import { plural, Trans, t } from "#words";
import { PilePicture } from "./card-pictures.tsx";

export function Basics() {
  return (
    <>
      <p>{t`The deck is dealt into 8 columns. Above them wait 4 free cells on the left and four foundations on the right. You win by bringing every card home to the foundations. Only a column’s last card, or a card in a cell, is free to move.`}</p>
      <div class="guide-figures">
        <MoveFigure before={["2H", "9C 3H"]} after={["3H", "9C"]}>
          <Trans>
            <strong>Home.</strong> Each foundation climbs in one suit, from Ace to King. A card that
            is home stays there.
          </Trans>
        </MoveFigure>
        <MoveFigure before={["8S", "QC 7D"]} after={["8S 7D", "QC"]}>
          <Trans>
            <strong>Onto another column.</strong> Columns build downwards in alternating colours: a
            red 7 goes on a black 8.
          </Trans>
        </MoveFigure>
        <MoveFigure before={["", "5C KD"]} after={["KD", "5C"]}>
          <Trans>
            <strong>Into a free cell.</strong> A cell holds any one card, until you find it a better
            place.
          </Trans>
        </MoveFigure>
        <MoveFigure before={["", "6D JS"]} after={["JS", "6D"]}>
          <Trans>
            <strong>Into an empty column.</strong> Any card may start it afresh, and you can build
            on that card.
          </Trans>
        </MoveFigure>
      </div>
    </>
  );
}

export function Runs() {
  const columns = [0, 1, 2, 3].map((empty) => ({
    label: plural(empty, { 0: "No empty column", one: "# empty", other: "# empty" }),
    cell: (cells: number) => longestRun(cells, empty),
  }));
  const [doubling, cellsOnly, unlimited] = ["doubling", "cells", "none"].map((rule) =>
    formatList(
      Object.values(VARIANTS).flatMap((one) =>
        one.run_limit === rule ? variantName(one.key) : [],
      ),
    ),
  );
  return (
    <>
      <p>{t`A run is a column’s last cards, already in building order. It moves in one go if you have the room to shift it card by card: one card, plus one for each free cell, doubled for each empty column. The column that you are moving into does not count as room.`}</p>
      <div class="guide-figures">
        <MoveFigure before={["TS", "4C 9H 8C 7D"]} after={["TS 9H 8C 7D", "4C"]}>
          {t`Three cards move together. That takes two free cells, or one and an empty column.`}
        </MoveFigure>
        <div class="panel guide-limits">
          <DataTable
            label={t`The longest run that can move`}
            columns={[{ label: t`Free cells`, cell: (cells) => <b>{cells}</b> }, ...columns]}
            rows={[0, 1, 2, 3, 4]}
          />
        </div>
      </div>
      <p>{t`The table holds for ${doubling}. In ${cellsOnly} only the cells give room, and in ${unlimited} a run of any length may move.`}</p>
    </>
  );
}

export function AutomaticMoves() {
  return (
    <>
      <p>{t`At the deal and after each move, cards that you can no longer need go home by themselves. In FreeCell those are Aces, Twos, and any card for which both foundations of the other colour have reached the rank just below it. In the games that build by suit, whatever can go home does.`}</p>
      <p>{t`You may always send a card home sooner. Undo takes back your move together with the automatic moves that followed it.`}</p>
    </>
  );
}

function MoveFigure(props: { before: string[]; after: string[]; children: ComponentChildren }) {
  const pile = (cards: string) => <PilePicture cards={cards} />;
  return (
    <figure class="guide-figure">
      <div class="felt" aria-hidden="true" dir="ltr">
        {props.before.map(pile)}
        <Icon name="forward" />
        {props.after.map(pile)}
      </div>
      <figcaption>{props.children}</figcaption>
    </figure>
  );
}

function longestRun(freeCells: number, emptyColumns: number, variant: Variant = VARIANTS.freecell) {
  const [cells, columns] = [Array(freeCells).fill(null), Array(emptyColumns).fill([])];
  return Math.min(runLimit({ variant, cells, columns, ranks: RANKS, heights: [] }), RANKS.length);
}
