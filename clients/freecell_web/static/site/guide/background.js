/** @import { Child } from "../../ui/dom.js" */
import { h } from "../../ui/dom.js";
import { MAX_DEAL } from "../../variants.js";
import { p, points } from "./parts.js";

/** @param {string} href @param {string} text */
const link = (href, text) => h("a", { href }, text);

export function strategy() {
  return points(
    ["Look before you move.", "Find the Aces and Twos, and work out what it costs to reach each."],
    ["Borrow cells, do not spend them.", "Before you park a card, know how it will get out again."],
    [
      "Empty a column early.",
      "In FreeCell it is worth more than a cell: it doubles the run that you can move, and it can be built on.",
    ],
    [
      "Build on high cards.",
      "A run under a King at the top of a column never has to move. A run that covers an Ace has to move twice.",
    ],
    ["Keep the foundations level.", "A 5 that went home early is a 5 that you cannot put a 4 on."],
    [
      "Do not make a move just because you can.",
      "A tidy run in the wrong place is the usual way to get stuck.",
    ],
  );
}

export function history() {
  return [
    p(
      "Eight Off is the oldest of the family. In 1968 Martin Gardner’s column in Scientific ",
      "American described a tighter cousin with four cells, which he had from C. L. Baker. ",
      "Paul Alfille, a medical student at the University of Illinois, let its columns build in ",
      "alternating colours, and in 1978 put the result on the PLATO computer system as FreeCell. ",
      "Even that first version had tournaments and winning streaks.",
    ),
    p(
      "Jim Horne’s version for Windows brought the game to millions of desks in the 1990s, with ",
      "32,000 numbered deals. Volunteers on the early internet shared them out and won all but ",
      "one, ",
      link("/deal/11982", "deal 11982"),
      ", which computers have since proved impossible. Seahaven Towers began as Art Cabral’s ",
      "game for the Macintosh, and Penguin is David Parlett’s invention.",
    ),
  ];
}

export function questions() {
  /** @type {Record<string, Child>} */
  const answers = {
    "Can every deal be won?":
      "Nearly every FreeCell deal can: only eight of the first million cannot. The other games are harsher, so our solver checks every daily and every random deal before you get it. A numbered deal that is proved lost says so.",
    "Are these the same deals as Microsoft’s?": `Yes: a number gives the same cards here as in Microsoft FreeCell, and beyond its range the same as in FreeCell Pro, up to ${MAX_DEAL.toLocaleString("en")}.`,
    "Why will my run not move?":
      "There is too little room to shift it one card at a time. The table always shows how many cards can move; free a cell or empty a column to raise that.",
    "Do I need an account?": [
      "No. You play as a guest, and this browser remembers you. To keep your name and results on other devices, ",
      link("/account", "add a password"),
      ".",
    ],
    "What if I lose my connection?":
      "Play on. Your moves are sent when the connection returns, even after a reload. The clock keeps running, and stops when the server receives the winning move.",
    "Why can I not see my friend’s cards?":
      "They are playing a daily that you have not finished. Until you have, you see their progress only, so that nothing is spoiled.",
    "Can I play with the keyboard?": [
      "Yes, the whole game. Press ",
      h("kbd", null, "?"),
      " at the table for the keys.",
    ],
  };
  const items = Object.entries(answers).map(([question, answer]) =>
    h("details", null, h("summary", null, question), p(answer)),
  );
  return h("div", { class: "guide-questions" }, items);
}
