// For scripts/catalogues.py. Prints, as JSON, the browser's messages and its catalogues' faults.

import { existsSync, globSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { formatter } from "@lingui/format-po";
import { extractMessagesFromFiles } from "@lingui/native-tools";
import { mismatch } from "./mismatch.ts";
import { CLIENT } from "./release.ts";
import { MACRO, TRANSLATED } from "./words.ts";

const sources = join(CLIENT, "src");
const files = globSync(join(sources, "**/*.{ts,tsx}"), { exclude: ["**/*.d.ts"] }).sort();
const { messages, warnings: faults } = await extractMessagesFromFiles(files, { macro: MACRO });

const found = messages.map(({ message = "", context, comment, placeholders, origin }) => ({
  message,
  context,
  comment,
  placeholders,
  file: relative(sources, origin?.filename ?? ""),
  line: origin?.line,
}));

for (const locale of TRANSLATED) {
  const filename = join(CLIENT, "locales", `${locale}.po`);
  if (!existsSync(filename)) continue;
  const context = { locale, sourceLocale: "en", filename };
  const catalogue = await formatter().parse(readFileSync(filename, "utf8"), context);
  for (const { message = "", translation } of Object.values(catalogue)) {
    const fault = translation && mismatch(message, translation, locale);
    if (fault) faults.push(`${locale}: ${fault}: ${message}`);
  }
}

console.log(JSON.stringify({ messages: found, faults }));
