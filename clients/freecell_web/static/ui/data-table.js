import { h } from "./dom.js";
import { useStyles } from "./styles.js";

useStyles(import.meta.url, "./data-table.css");

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} label
 * @property {(row: Row) => import("./dom.js").Child} cell
 * @property {boolean} [numeric] aligned right, and no wider than it needs
 * @property {boolean} [optional] left out on a phone
 */

/**
 * @template Row
 * @param {{label: string, columns: Column<Row>[], rows: Row[], isMine?: (row: Row) => boolean}} table
 */
export function dataTable({ label, columns, rows, isMine }) {
  const classes = (/** @type {Column<Row>} */ column) => [
    column.numeric && "numeric",
    column.optional && "optional",
  ];
  const heads = columns.map((column) =>
    h("th", { scope: "col", class: classes(column) }, column.label),
  );
  const lines = rows.map((row) =>
    h(
      "tr",
      { class: isMine?.(row) && "mine" },
      columns.map((column) => h("td", { class: classes(column) }, column.cell(row))),
    ),
  );
  return h(
    "table",
    { class: "data-table", "aria-label": label },
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, lines),
  );
}

/** A place in a ranking; the first three are medals. @param {number} rank */
export function rankMark(rank, { medal = true } = {}) {
  return h("span", { class: "rank", "data-rank": medal ? rank : null }, rank.toLocaleString("en"));
}
