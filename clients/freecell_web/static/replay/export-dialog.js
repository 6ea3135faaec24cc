/** @import { GameInfo } from "../connection/messages.js" */
/** @import { Board } from "../rules/board.js" */
import { connection } from "../connection/connection.js";
import { saveFile } from "../players/download.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { copyText } from "../ui/share.js";
import { useStyles } from "../ui/styles.js";

useStyles(import.meta.url, "./texts.css");

/** @param {GameInfo} game @param {Board} board @param {AbortSignal} signal */
export async function openExport({ id, deal }, { variant, cells }, signal) {
  const texts = await connection.request("export", { game: id }, { signal, retry: true });
  const files = { solution: `freecell-${id}.txt`, board: `freecell-${id}-board.txt` };
  const fewer = cells.length < variant.cells ? ` --cells ${cells.length}` : "";
  const option = variant.key === "freecell" ? fewer : ` --variant ${variant.key}`;
  const command = `freecell verify ${deal ?? files.board} ${files.solution}${option}`;
  openDialog({
    title: "Export",
    wide: true,
    content: [
      h(
        "div",
        { class: "columns" },
        textBox("Moves", texts.solution, files.solution),
        textBox("Board", texts.board, files.board),
      ),
      h(
        "p",
        { class: "muted" },
        "The moves are in standard notation, without those that were taken back. To check them: ",
        h("code", null, command),
      ),
    ],
  });
}

/** @param {string} label @param {string} text @param {string} file */
function textBox(label, text, file) {
  const save = () => saveFile(file, text, "text/plain");
  return h(
    "div",
    { class: "stack", role: "group", "aria-label": `${label} as text` },
    field(label, h("textarea", { class: "notation", readonly: true, rows: 8 }, text)),
    h(
      "div",
      { class: "row" },
      button("Copy", () => copyText(text), { icon: "copy", size: "small" }),
      button("Download", save, { icon: "download", size: "small" }),
    ),
  );
}
