import { join } from "node:path";
import { constants } from "node:zlib";
import { defineConfig } from "vite";
import { compression, defineAlgorithm } from "vite-plugin-compression2";
import {
  CHUNKS,
  CLIENT,
  ENTRY,
  release,
  releasePrefix,
} from "./clients/freecell_web/tooling/release.ts";
import { words } from "./clients/freecell_web/tooling/words.ts";

/** Where `make dev` runs the server. */
const SERVER = `http://127.0.0.1:${process.env.FREECELL_PORT ?? 8000}`;

export default defineConfig(({ command, mode }) => ({
  root: CLIENT,
  base: command === "build" ? releasePrefix() : "/",
  appType: "custom",
  plugins: [
    words(),
    release(),
    compression({
      include: /\.(js|css|json|svg|txt)$/,
      algorithms: [
        "gzip",
        // Tests build often, and the tightest packing would be most of a build's time.
        defineAlgorithm("br", {
          params: { [constants.BROTLI_PARAM_QUALITY]: mode === "quick" ? 4 : 11 },
        }),
      ],
    }),
  ],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "built",
    // The first releases that have `light-dark()`, which the style sheets are written in.
    target: ["chrome123", "firefox124", "safari17.5"],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { main: ENTRY, "service-worker": join(CLIENT, "src/app/worker/service-worker.ts") },
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "[name].js",
        assetFileNames: "[name][extname]",
        codeSplitting: { groups: CHUNKS, includeDependenciesRecursively: false },
      },
    },
  },
  server: {
    proxy: { "/ws": { target: SERVER, ws: true }, "^/(api|identity|static)/": { target: SERVER } },
  },
  test: { root: import.meta.dirname, include: ["tests/web/logic/*.test.ts"] },
}));
