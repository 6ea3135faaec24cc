import { connection } from "../connection/connection.js";
import { h } from "../ui/dom.js";

const KEEP_FILE_MS = 60_000;

/** Gathers the pages of the player's data into one file. */
export async function downloadData() {
  const games = new Map();
  let page = await connection.request("account.export");
  const { sections } = page;
  while (page.next) {
    page = await connection.request("account.export", { page: page.next }, { retry: true });
    for (const each of page.games) games.set(each.game.id, each);
  }
  const text = JSON.stringify({ ...sections, games: [...games.values()] });
  saveFile("freecell-arena.json", text, "application/json");
}

/** @param {string} name @param {string} text @param {string} type */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
