// Calls the functions of mirror.ts: a line of JSON in, a line of JSON out.

import { join } from "node:path";
import { createInterface } from "node:readline";
import { runnerImport } from "vite";
import { words } from "../../../clients/freecell_web/tooling/words.ts";

type Mirror = Record<string, (cases: unknown) => unknown>;

const { module } = await runnerImport<Mirror>(join(import.meta.dirname, "mirror.ts"), {
  plugins: [words()],
});
for await (const line of createInterface(process.stdin)) {
  const [name, cases] = JSON.parse(line);
  console.log(JSON.stringify(module[name](cases)));
}
