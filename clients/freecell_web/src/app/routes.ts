// Each folder of pages has a routes.json, from paths to modules. The server reads them too.

import type { ComponentType } from "preact";
// Most visits begin with the daily, so it and its table come in the first file.
import "#pages/site/daily-page.tsx";

type PageView = ComponentType<Record<string, string>>;

const tables = import.meta.glob<Record<string, string>>("../pages/*/routes.json", {
  eager: true,
  import: "default",
});
const modules = import.meta.glob<PageView>("../pages/*/*-page.tsx", { import: "default" });

const routes = Object.entries(tables).flatMap(([table, paths]) =>
  Object.entries(paths).map(([path, module]) => ({
    pattern: new RegExp(`^${path.replace(/\/$/, "").replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`),
    load: modules[table.replace("routes.json", module)],
  })),
);

export const NOT_FOUND = { load: modules["../pages/site/not-found-page.tsx"], params: {} };

export function findRoute(path: string) {
  const route = routes.find(({ pattern }) => pattern.test(path));
  if (!route) return NOT_FOUND;
  try {
    const parts = Object.entries(route.pattern.exec(path)?.groups ?? {});
    const params = parts.map(([name, part]) => [name, decodeURIComponent(part)]);
    return { load: route.load, params: Object.fromEntries(params) };
  } catch {
    return NOT_FOUND;
  }
}
