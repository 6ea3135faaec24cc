// Keeps one release of the site, whole, so that it opens with no network. The server fills in
// RELEASE, so this file changes with every release, and the browser then installs the new one.

/**
 * `pages` and `instant` are patterns of paths: every page, and those whose files are all kept.
 * @type {{prefix: string, cache: string, files: string[], pages: string[], instant: string[]}}
 */
const RELEASE = JSON.parse("$release");
/** The DOM's types do not describe a worker. @type {any} */
const worker = self;
/** Every page is the same shell. This one preloads the core bundle alone. */
const SHELL = "/daily";
const PATIENCE_MS = 4000;

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);
worker.addEventListener("message", (/** @type {any} */ event) => {
  if (String(event.data).includes(RELEASE.prefix)) event.waitUntil(dropOtherReleases());
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/static/")) event.respondWith(file(request));
  else if (request.mode !== "navigate") return;
  else if (fits(RELEASE.instant, pathname)) event.respondWith(keptShell(request));
  else if (fits(RELEASE.pages, pathname)) event.respondWith(freshShell(request));
});

/** All or nothing: while servers of two releases answer, it fails and is tried again later. */
async function install() {
  const shell = await fetch(SHELL, { cache: "no-cache" });
  if (!(await shell.clone().text()).includes(RELEASE.prefix)) throw new Error("Another release");
  const cache = await caches.open(RELEASE.cache);
  await cache.addAll(RELEASE.files);
  await cache.put(SHELL, shell);
  await worker.skipWaiting();
}

/** A page of this release has opened. A tab of an older one needs its files until it closes. */
async function dropOtherReleases() {
  const { installing, waiting } = worker.registration;
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length > 1 || installing || waiting) return;
  for (const name of await caches.keys()) if (name !== RELEASE.cache) await caches.delete(name);
}

/** An address names its release, so any cache may answer. @param {Request} request */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
async function keptShell(request) {
  const kept = await caches.match(SHELL, { cacheName: RELEASE.cache, ignoreVary: true });
  return kept ?? fetch(request);
}

/** @param {Request} request */
async function freshShell(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  return fresh instanceof Response && fresh.status < 500 ? fresh : keptShell(request);
}

/** @param {string[]} patterns @param {string} path */
function fits(patterns, path) {
  return patterns.some((pattern) => path.match(pattern));
}
