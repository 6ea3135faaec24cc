// Names a release after its sources, and tells the server which files each page needs.

import { createHash } from "node:crypto";
import { globSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin, Rolldown } from "vite";

export const CLIENT = join(import.meta.dirname, "..");
export const ENTRY = join(CLIENT, "src/app/main.tsx");

/** A first visit comes to one of these. */
const FIRST_PAGES = ["/", "/daily", "/deal/:deal"];
/** These open from the service worker's cache at once. */
const INSTANT_PAGES = [...FIRST_PAGES, "/deal", "/play", "/rules"];
/** The worker keeps these too. */
const OFFLINE_PAGES = [...INSTANT_PAGES, "/game/:game", "/gauntlet", "/puzzle"];
const inSource = (modules: string[]) => modules.map((module) => join(CLIENT, "src", module));
/** What a table fetches once its cards are dealt. */
const TABLE_MODULES = inSource([
  "state/offline/beginning.ts",
  "state/offline/offline-feed.ts",
  "widgets/play/tools.ts",
]);
/** The worker keeps those, and all else that a game may fetch between its deal and its result. */
const OFFLINE_MODULES = [
  ...TABLE_MODULES,
  ...inSource([
    "app/language-dialog.tsx",
    "pages/game/pointers.tsx",
    "table/courts.ts",
    "widgets/account/after-win.tsx",
    "widgets/boards/outcome.tsx",
    "widgets/gauntlet/after-game.tsx",
    "widgets/play/outlook.tsx",
    "widgets/play/sounds.ts",
  ]),
];

type Bundle = Rolldown.OutputBundle;
type Chunk = Rolldown.OutputChunk;

const inClient = (pattern: string) =>
  globSync(pattern, { cwd: CLIENT })
    .sort()
    .map((path) => join(CLIENT, path));

/** It changes with any source, so caches may keep whatever is under it. */
export function releasePrefix() {
  const hash = createHash("sha256");
  const sources = [
    ...inClient("{src,public,locales,tooling}/**"),
    ...["shell.html", "../../package-lock.json", "../../vite.config.ts"].map((one) =>
      join(CLIENT, one),
    ),
  ];
  for (const file of sources) if (statSync(file).isFile()) hash.update(readFileSync(file));
  return `/static/v-${hash.digest("hex").slice(0, 10)}/`;
}

/** Each page's module by its path. */
function routes() {
  const entries = inClient("src/pages/*/routes.json").flatMap((table) =>
    Object.entries<string>(JSON.parse(readFileSync(table, "utf8"))).map(
      ([path, module]) => [path, join(dirname(table), module)] as const,
    ),
  );
  return new Map(entries);
}

/** The chunks of some modules, with all that they import. */
function needed(bundle: Bundle, modules: (string | undefined)[]) {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const found = new Set(
    modules.flatMap((module = "") => {
      const own = chunks.filter(
        (one) => one.facadeModuleId === module || one.moduleIds.includes(module),
      );
      if (!own.length) throw new Error(`The build has no module ${module}`);
      return own;
    }),
  );
  for (const chunk of found) for (const name of chunk.imports) found.add(bundle[name] as Chunk);
  return [...found];
}

const ofPages = (paths: string[]) => [ENTRY, ...paths.map((path) => routes().get(path))];

const KEPT = [...ofPages(OFFLINE_PAGES), ...OFFLINE_MODULES];

export const firstVisit = (bundle: Bundle) => needed(bundle, ofPages(FIRST_PAGES));

/**
 * Each file costs a request, so these modules share one with all that they import and that no
 * earlier ones do: the entry, with the daily and its table; the other pages that a first visit comes
 * to; and the table's tools.
 */
const GATHERED = {
  main: [ENTRY],
  deal: inSource(["pages/game/deal-page.tsx"]),
  home: inSource(["pages/site/home-page.tsx"]),
  tools: TABLE_MODULES,
};

/** Tells whether a module is one of these, or is imported by them. */
function neededBy(starts: (string | undefined)[]) {
  let found: Set<string | undefined> | undefined;
  return (module: string, graph: Rolldown.ChunkingContext) => {
    if (!found) {
      found = new Set(starts);
      for (const one of found) {
        for (const next of graph.getModuleInfo(one ?? "")?.importedIds ?? []) found.add(next);
      }
    }
    return found.has(module);
  };
}

function chunkOf(name: string, starts: (string | undefined)[]): Rolldown.CodeSplittingGroup {
  const isNeeded = neededBy(starts);
  const isHelper = (module: string) => name === "main" && module.startsWith("\0");
  return { name: (module, graph) => (isHelper(module) || isNeeded(module, graph) ? name : null) };
}

export const CHUNKS = [
  ...Object.entries(GATHERED).map(([name, starts]) => chunkOf(name, starts)),
  // Of the rest, what pages share has two files, since the worker keeps only the first.
  { ...chunkOf("common", KEPT), minShareCount: 2 },
  { name: "common-online", minShareCount: 3 },
];

/** Writes site.json, which the server reads. */
export function release(): Plugin {
  let prefix = "";
  return {
    name: "release",
    enforce: "post",
    configResolved({ base }) {
      prefix = base;
    },
    generateBundle(_, bundle) {
      const files = (chunks: Chunk[]) => [
        ...new Set(
          chunks.flatMap((one) => [one.fileName, ...(one.viteMetadata?.importedCss ?? [])]),
        ),
      ];
      const pages = [...routes()].map(([path, module]) => {
        const instant = INSTANT_PAGES.includes(path);
        return { path, instant, files: files(needed(bundle, [ENTRY, module])) };
      });
      const site = {
        prefix,
        pages,
        core: files(needed(bundle, [ENTRY])),
        offline: [
          ...files(needed(bundle, KEPT)),
          "brand/icon.svg",
          "brand/young-serif-basic.woff2",
        ],
      };
      this.emitFile({ type: "asset", fileName: "site.json", source: JSON.stringify(site) });
    },
    /** `make dev` has no server to fill in the shell. */
    configureServer: (server) => () => {
      server.middlewares.use(async ({ originalUrl = "/" }, reply) => {
        const values: Record<string, string> = {
          files: '<script type="module" src="/src/app/main.tsx"></script>',
          site_name: "FreeCell Arena",
          static: "/",
        };
        const shell = readFileSync(join(CLIENT, "shell.html"), "utf8");
        const page = shell.replace(/\$\{?(\w+)\}?/g, (_, name) => values[name] ?? "");
        reply.setHeader("Content-Type", "text/html");
        reply.end(await server.transformIndexHtml(originalUrl, page));
      });
    },
  };
}
