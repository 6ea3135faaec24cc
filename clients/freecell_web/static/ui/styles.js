/**
 * Loads a style sheet. Call it at the top of a module, as `useStyles(import.meta.url, "./a.css")`:
 * the server reads these calls, and puts the sheet in the module's bundle in their place.
 * @param {string} moduleUrl
 * @param {string} path
 */
export function useStyles(moduleUrl, path) {
  const { href } = new URL(path, moduleUrl);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}
