// Players' emblems, by name. All the names that a page shows are asked about together.

import { connection } from "#connection/connection.ts";
import type { Emblem } from "#messages";
import { remote } from "./remote.ts";

const MOST_AT_ONCE = 60;

let batch: { names: string[]; reply: Promise<{ emblems: Emblem[] }> } | undefined;

function newBatch() {
  const names: string[] = [];
  const reply = Promise.resolve().then(() => {
    if (batch?.names === names) batch = undefined;
    return connection.request("emblems", { names }, { retry: true });
  });
  return { names, reply };
}

/** Null for one who has chosen none. */
export const emblemOf = (name: string) =>
  remote(`emblem ${name}`, {
    async read() {
      if (!batch || batch.names.length === MOST_AT_ONCE) batch = newBatch();
      batch.names.push(name);
      return (await batch.reply).emblems.find((one) => one.name === name) ?? null;
    },
    changedBy: ["emblem.set"],
  });
