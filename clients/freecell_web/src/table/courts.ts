// Portraits of the Jack, Queen and King. Only a table with large cards fetches them.

import { rankOf, suitOf } from "#rules/cards.ts";
import { svg } from "#ui/dom.ts";
import "./courts.css";
import { pip } from "./faces.ts";

const EYES = "M-5 33.5v.8M5 33.5v.8";
const FEATURES = "M-8 30.5q3-1.8 5.5-.3M8 30.5q-3-1.8-5.5-.3M.3 33.5l1.5 5.2h-2.3";
const NECK = "M-5.5 44v12c0 9 11 9 11 0V44z";
const CHEEKS = "M-9.5 39a2.4 2.4 0 1 0 0-.1M4.7 39a2.4 2.4 0 1 0 0-.1";

/** From back to front, in a panel 84 wide about x = 0 and 91 high. */
const FIGURES: Record<string, [paint: string, path: string][]> = {
  J: [
    ["gold", "M-32.2 91V16h2.4v75z"],
    [
      "steel",
      "M-31 3l3 9-3 5-3-5zM-29.8 19c3 0 6-1 8-4 3 5 3 11 0 16-2-3-5-4-8-4zM-32.2 20l-6 3 6 3z",
    ],
    ["white", "M6 19C9 7 22 2 35 6c-3 1-4 3-4 5-3 0-5 2-5 4-4 0-6 2-7 4-4 0-7 1-9 3z"],
    ["line", "M9 19C14 12 21 8 29 7"],
    ["hair", "M-13 24c-4 8-2 13-5 19 0 5 5 7 10 5H8c5 2 10 0 10-5-3-6-1-11-5-19z"],
    ["robe", "M-34 91c-2-20 6-30 24-33h20c18 3 26 13 24 33z"],
    ["gold", "M-14 59h28l-2 32h-24z"],
    [
      "trim",
      "M-23 66c-3 6-4 12-4 20M-19 68c-1 6-1 12-1 18M23 66c3 6 4 12 4 20M19 68c1 6 1 12 1 18",
    ],
    ["skin", NECK],
    ["white", "M-6 53l-10 6 7 8 9-7 9 7 7-8-10-6-6 7z"],
    ["skin", "M-11 24v13c0 8 6 14 11 14s11-6 11-14V24z"],
    ["blush", CHEEKS],
    ["line", `${FEATURES}M-3.2 43.5q3.4 2.4 6.8-.5`],
    ["robe", "M-14 23C-25 20-20 11-4 10c14-1 24 5 18 13z"],
    ["gold", "M-14 22c9-2.5 19-2.5 28 0v4.5c-9-2.5-19-2.5-28 0z"],
    ["white", "M6.5 20.5a3 3 0 1 0 0-.1"],
  ],
  Q: [
    ["hair", "M-12 20c-9 9-5 19-10 28-4 8 0 15 6 17h32c6-2 10-9 6-17-5-9-1-19-10-28z"],
    ["robe", "M-33 91c0-18 6-28 21-32h24c15 4 21 14 21 32z"],
    ["gold", "M-21 63l8-4h26l8 4C15 70 12 80 10 91h-20c-2-11-5-21-11-28z"],
    ["skin", "M-4.5 44v9c0 4-5 5-9.5 6C-12 68-5 71 0 71s12-3 14-12c-4.5-1-9.5-2-9.5-6v-9z"],
    ["pearls", "M-7 58.5q7 10 14 0"],
    ["skin", "M-11 23v13c0 8 6 14.5 11 14.5S11 44 11 36V23z"],
    ["blush", CHEEKS],
    ["hair", "M0 22c-3 5-8 6-12 12-2-6-2-10 0-14h24c2 4 2 8 0 14-4-6-9-7-12-12z"],
    ["line", "M-6 33l-2-.8M6 33l2-.8M.3 35l1 3.7h-1.8"],
    ["lips", "M-3.4 43.5q2-2 3.4-.9 1.4-1.1 3.4.9-3.4 3.6-6.8 0z"],
    ["gold", "M-13 22l-4-12 7 6 1-9 5 8 4-10 4 10 5-8 1 9 7-6-4 12c-8-2.5-18-2.5-26 0z"],
    [
      "white",
      "M-18.8 9.5a1.8 1.8 0 1 0 0-.1M-10.8 6.5a1.8 1.8 0 1 0 0-.1M-2 4.5a2 2 0 1 0 0-.1M7.2 6.5a1.8 1.8 0 1 0 0-.1M15.2 9.5a1.8 1.8 0 1 0 0-.1",
    ],
    ["leaf", "M30.5 48c1 10-1 20-4 30h1.5c2-6 3-11 3.5-15 5 0 7-4 7-8-3 0-5 2-6.5 5V48z"],
    ["lips", "M31 49c-6 0-8-6-6.5-13l4 3 2.5-5.5 2.5 5.5 4-3C39 43 37 49 31 49z"],
    ["skin", "M22.5 78a4.3 4.3 0 1 0 0-.1"],
  ],
  K: [
    ["robe", "M-37 91c0-21 9-31 25-35h24c16 4 25 14 25 35z"],
    ["gold", "M-12 58h24v33h-24z"],
    [
      "white",
      "M-28 64c4-4 10-7 16-8l5 6c-3 9-3 19-3 29h-8c0-11-3-21-10-27zM28 64c-4-4-10-7-16-8l-5 6c3 9 3 19 3 29h8c0-11 3-21 10-27z",
    ],
    ["eyes", "M-20 63v2M-14 69v2M-14.5 81v2M20 63v2M14 69v2M14.5 81v2"],
    ["hair", "M-13 24c-5 9-2 17-7 24 1 6 8 6 11 3H9c3 3 10 3 11-3-5-7-2-15-7-24z"],
    ["skin", "M-11.5 24v14c0 16 23 16 23 0V24z"],
    [
      "hair",
      "M-12 37c-1 15 6 24 12 29 6-5 13-14 12-29-2 5-5 5-8 4-2-.7-3-.3-4 .7-1-1-2-1.4-4-.7-3 1-6 1-8-4z",
    ],
    [
      "line",
      `${FEATURES}M0 42c-2 4-6 5-9 3M0 42c2 4 6 5 9 3M-2 48.5h4M-4 53q1 4 2 6M4 53q-1 4-2 6`,
    ],
    ["robe", "M-13 20c-2-14 28-14 26 0z"],
    ["gold", "M-14 26l-5-18 10 9 9-13 9 13 10-9-5 18c-9-2-19-2-28 0z"],
    ["lips", "M0 14l2.6 3.5L0 21l-2.6-3.5z"],
    ["steel", "M28.5 66V17L31 10l2.5 7v49z"],
    ["gold", "M23.5 65h15v3.5h-6V82h-3V68.5h-6z"],
    ["skin", "M26.7 74.5a4.3 4.3 0 1 0 0-.1"],
  ],
};

/** Put portraits in the place of the court cards' emblems. */
export function drawCourts(parent: Element) {
  for (const panel of parent.querySelectorAll("[data-court]")) {
    const card = panel.getAttribute("data-court") ?? "";
    const draw = ([paint, d]: string[]) => svg("path", { class: paint, d });
    const figure = [...FIGURES[rankOf(card)], ["eyes", EYES]].map(draw);
    panel.replaceChildren(svg("g", { class: "portrait" }, ...figure, pip(suitOf(card), 0, 80, 14)));
  }
}
