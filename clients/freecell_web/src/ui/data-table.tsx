import type { ComponentChildren } from "preact";
import { formatNumber } from "#i18n/format.ts";
import { classes } from "./dom.ts";
import "./data-table.css";

export interface Column<Row> {
  label: string;
  cell: (row: Row) => ComponentChildren;
  /** Aligned to the end, and no wider than it needs. */
  numeric?: boolean;
  /** Left out on a phone. */
  optional?: boolean;
}

interface Props<Row> {
  label: string;
  class?: string;
  /** Falsy ones are left out. */
  columns: (Column<Row> | false | null | undefined)[];
  rows: readonly Row[];
  /** Names a row, so that it keeps the focus when it moves. */
  keyOf?: (row: Row) => unknown;
  isMine?: (row: Row) => boolean;
}

export function DataTable<Row>({ label, class: more, columns, rows, keyOf, isMine }: Props<Row>) {
  const shown = columns.filter((column) => !!column);
  const kind = (one: Column<Row>) => classes(one.numeric && "numeric", one.optional && "optional");
  return (
    <table class={classes("data-table", more)} aria-label={label}>
      <thead>
        <tr>
          {shown.map((column) => (
            <th scope="col" class={kind(column)}>
              {column.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf?.(row)} class={classes(isMine?.(row) && "mine")}>
            {shown.map((column) => (
              <td class={kind(column)}>{column.cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A place in a ranking; the first three are medals. */
export function RankMark({ rank, medal = true }: { rank: number; medal?: boolean }) {
  return (
    <span class="rank" data-rank={medal ? rank : undefined}>
      {formatNumber(rank)}
    </span>
  );
}
