import { h } from "../../ui/dom.js";
import { VARIANTS } from "../../variants.js";
import { builds } from "../variant-text.js";
import { figures, moveFigure, p, points } from "./parts.js";

/** @param {string} text */
const code = (text) => h("code", null, text);

export function basics() {
  const { freecell } = VARIANTS;
  return [
    p(
      `The deck is dealt into ${freecell.columns} columns. Above them wait ${freecell.cells} free `,
      "cells on the left and four foundations on the right. You win by bringing every card home ",
      "to the foundations. Only a column’s last card, or a card in a cell, is free to move.",
    ),
    figures(
      moveFigure(
        ["2H", "9C 3H"],
        ["3H", "9C"],
        [
          h("strong", null, "Home."),
          " Each foundation climbs in one suit, from Ace to King. A card that is home stays there.",
        ],
      ),
      moveFigure(
        ["8S", "QC 7D"],
        ["8S 7D", "QC"],
        [
          h("strong", null, "Onto another column."),
          ` Columns build downwards ${builds(freecell)}: a red 7 goes on a black 8.`,
        ],
      ),
      moveFigure(
        ["", "5C KD"],
        ["KD", "5C"],
        [
          h("strong", null, "Into a free cell."),
          " A cell holds any one card, until you find it a better place.",
        ],
      ),
      moveFigure(
        ["", "6D JS"],
        ["JS", "6D"],
        [
          h("strong", null, "Into an empty column."),
          " Any card may start it afresh, and you can build on that card.",
        ],
      ),
    ),
  ];
}

export function automaticMoves() {
  return [
    p(
      "At the deal and after each move, cards that you can no longer need go home by themselves. ",
      "In FreeCell those are Aces, Twos, and any card for which both foundations of the other ",
      "colour have reached the rank just below it. In the games that build by suit, whatever ",
      "can go home does.",
    ),
    p(
      "You may always send a card home sooner. Undo takes back your move together with the ",
      "automatic moves that followed it.",
    ),
  ];
}

export function scoring() {
  return points(
    [
      "Time",
      "runs on the server’s clock, from when you are shown the cards to your winning move. There is no pause.",
    ],
    [
      "Moves",
      "count one each, whether you move a card or a whole run. Automatic moves, undo and restart are free, but they refund nothing: a move that you take back stays counted.",
    ],
    [
      "Par",
      "is the shortest win that our solver has found. There may be a shorter one, so par can be beaten.",
    ],
    [
      "The daily",
      "gives everyone the same cards, and counts your first attempt only. An attempt begun before midnight may be finished up to an hour after it.",
    ],
    [
      "Numbered deals",
      "can be practised. Their leaderboards keep your best time and your fewest moves.",
    ],
    ["Hints", "make a game unranked. You can still win it, but not onto a leaderboard."],
  );
}

export function notation() {
  return [
    p(
      "A move is written as where it comes from, then where it goes. You can type moves at the ",
      "table this way, and it is how solutions are exported.",
    ),
    points(
      [
        "Columns",
        [
          "are ",
          code("1"),
          " to ",
          code("9"),
          ", and ",
          code("0"),
          " for a tenth. ",
          code("27"),
          " moves from the second column to the seventh.",
        ],
      ],
      [
        "Cells",
        [
          "are ",
          code("a"),
          " to ",
          code("g"),
          ", then ",
          code("i"),
          ". ",
          code("3a"),
          " parks the third column’s last card in the first cell.",
        ],
      ],
      [
        "Home",
        ["is ", code("h"), ". ", code("bh"), " sends the second cell’s card to its foundation."],
      ],
      [
        "Into an empty column,",
        [
          "add ",
          code("v"),
          " and how many cards: ",
          code("26v3"),
          ". Ten to thirteen are ",
          code("a"),
          " to ",
          code("d"),
          ".",
        ],
      ],
    ),
  ];
}
