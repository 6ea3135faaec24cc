/** @type {Promise<unknown>[]} */
const loading = [];

/**
 * Loads a style sheet. Call it at the top of a module, as `useStyles(import.meta.url, "./a.css")`:
 * the server reads these calls, and puts the sheet in the module's bundle in their place.
 * @param {string} moduleUrl
 * @param {string} path
 */
export function useStyles(moduleUrl, path) {
  const { href } = new URL(path, moduleUrl);
  if ([...document.querySelectorAll("link")].some((link) => link.href === href)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  loading.push(
    new Promise((resolve) => {
      link.onload = link.onerror = resolve;
    }),
  );
  document.head.append(link);
}

/** Await this between a dynamic import and showing what it built. */
export function stylesLoaded() {
  return Promise.all(loading);
}
