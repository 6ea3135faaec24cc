// The start of the core bundle. bundles.py turns each module into a function, and these run them.

/** @type {Record<string, () => unknown>} */
export const modules = {};
/** @type {Map<string, unknown>} */
const exported = new Map();

/** @param {string} name */
export function require(name) {
  if (!exported.has(name)) exported.set(name, modules[name]());
  return exported.get(name);
}

/** Stands in for a late import. @param {string} path From the root of the sources. */
export async function importModule(path) {
  const name = new URL(path, location.origin).pathname.slice(1);
  if (!(name in modules)) Object.assign(modules, (await import(`./${name}`)).default);
  return require(name);
}

/** @param {string} css */
export function adoptStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}
