// Turns the macros of `#words` into look-ups, and writes each language's catalogue.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatter } from "@lingui/format-po";
import { type CompiledMessage, compileMessage } from "@lingui/message-utils/compileMessage";
import { transform } from "@lingui/native-tools";
import { type Plugin, parseSync, Visitor } from "vite";
import { madeUp } from "./made-up.ts";
import { CLIENT, firstVisit } from "./release.ts";

export const TRANSLATED = ["de", "es", "fr", "pt-BR", "ru", "ja", "zh-Hans", "ar"];
export const MACRO = { corePackage: ["#words"], jsxPackage: ["#words"] };

type Catalogue = Record<string, CompiledMessage>;

export function words(): Plugin {
  const englishByModule = new Map<string, Catalogue>();
  let numbers = new Map<string, number>();
  const englishOf = (modules: Iterable<string>): Catalogue =>
    Object.assign({}, ...[...modules].map((module) => englishByModule.get(module)));
  return {
    name: "words",
    enforce: "pre",
    transform: {
      filter: { id: /\.tsx?$/, code: 'from "#words"' },
      async handler(source, id) {
        const { code } = await transform(source, id, {
          sourceMaps: false,
          macro: {
            ...MACRO,
            descriptorFields: "message",
            runtimeModules: {
              i18n: ["#i18n/language.ts", "i18n"],
              Trans: ["#i18n/trans.ts", "Trans"],
              useLingui: ["#words", "useLingui"],
            },
          },
        });
        const { compiled, english } = compileMessages(code);
        englishByModule.set(id, english);
        return { code: compiled, map: null };
      },
    },
    renderStart() {
      const ids = Object.keys(englishOf([...englishByModule.keys()].sort()));
      numbers = new Map(ids.map((id, index) => [id, index + 1]));
    },
    // Lingui's ids are hashes, which would be a twentieth of a first visit.
    renderChunk: (code) =>
      code.replace(/\bid: "([\w-]{6})"/g, (all, id) =>
        numbers.has(id) ? `id: ${numbers.get(id)}` : all,
      ),
    async generateBundle(_, bundle) {
      const first = englishOf(firstVisit(bundle).flatMap((chunk) => chunk.moduleIds));
      const english = englishOf(englishByModule.keys());
      for (const language of [...TRANSLATED, "en-XA"]) {
        const entries = Object.entries(await catalogue(language, english));
        for (const part of ["first", "rest"]) {
          const own = entries.filter(([id]) => id in first === (part === "first"));
          const source = JSON.stringify(
            Object.fromEntries(own.map(([id, one]) => [numbers.get(id), one])),
          );
          this.emitFile({ type: "asset", fileName: `words/${language}.${part}.json`, source });
        }
      }
    },
    configureServer(server) {
      server.middlewares.use("/words", async ({ url = "" }, reply) => {
        const language = url.slice(1).split(".")[0];
        reply.end(JSON.stringify(await catalogue(language, englishOf(englishByModule.keys()))));
      });
    },
  };
}

/** English stays in the code, already parsed, so that it needs no catalogue and no parser. */
function compileMessages(code: string) {
  const english: Catalogue = {};
  const edits: { start: number; end: number; text: string }[] = [];
  new Visitor({
    ObjectExpression({ start, properties }) {
      if (!code.slice(0, start).trimEnd().endsWith("/*i18n*/")) return;
      const [id, message] = ["id", "message"].map((name) =>
        properties.flatMap((one) =>
          one.type === "Property" && "name" in one.key && one.key.name === name ? [one.value] : [],
        ),
      );
      if (id[0]?.type !== "Literal" || message[0]?.type !== "Literal") return;
      const compiled = compileMessage(String(message[0].value));
      english[String(id[0].value)] = compiled;
      edits.push({ start: message[0].start, end: message[0].end, text: JSON.stringify(compiled) });
    },
  }).visit(parseSync("module.jsx", code).program);
  const compiled = edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
  return { compiled, english };
}

/** The translations of the messages that the code has. */
async function catalogue(language: string, english: Catalogue): Promise<Catalogue> {
  const used = Object.entries(english);
  if (!TRANSLATED.includes(language)) {
    return Object.fromEntries(used.map(([id, message]) => [id, madeUp(message)]));
  }
  const filename = join(CLIENT, "locales", `${language}.po`);
  if (!existsSync(filename)) return {};
  const context = { locale: language, sourceLocale: "en", filename };
  const read = await formatter().parse(readFileSync(filename, "utf8"), context);
  const entries = used.flatMap(([id]) => {
    const { translation, extra } = read[id] ?? {};
    const isFuzzy = (extra?.flags as string[] | undefined)?.includes("fuzzy");
    return translation && !isFuzzy ? [[id, compileMessage(translation)]] : [];
  });
  return Object.fromEntries(entries);
}
