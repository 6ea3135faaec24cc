// Keeps one release of the site, whole, so that it opens with no network. The server writes RELEASE
// before this code, so the file changes with every release, and the browser installs the new one.

import { listenForPushes } from "./pushes.ts";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: {
  prefix: string;
  cache: string;
  files: string[];
  /** Patterns of paths: every page, and those that open from the cache at once. */
  pages: string[];
  instant: string[];
};

/** Every page is the same shell. */
const SHELL = "/daily";
const PATIENCE_MS = 4000;

listenForPushes(`${RELEASE.prefix}brand/icon-192.png`);
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data?.prefix !== RELEASE.prefix) return;
  event.waitUntil(keepWords(event.data.words).then(dropOtherReleases));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/static/v-")) event.respondWith(file(request));
  else if (pathname.startsWith("/static/"))
    event.respondWith(fetch(request).catch(() => file(request)));
  else if (request.mode !== "navigate") return;
  else if (fits(RELEASE.instant, pathname)) event.respondWith(keptShell(request));
  else if (fits(RELEASE.pages, pathname)) event.respondWith(freshShell(request));
});

/** All or nothing: while servers of two releases answer, it fails and is tried again later. */
async function install() {
  const shell = await fetch(SHELL, { cache: "no-cache" });
  if (!(await shell.clone().text()).includes(RELEASE.prefix)) throw new Error("Another release");
  const cache = await caches.open(RELEASE.cache);
  await cache.addAll([...RELEASE.files, ...(await wordsOfOtherReleases())]);
  await cache.put(SHELL, shell);
  await self.skipWaiting();
}

/** The catalogues that earlier releases keep, at their addresses in this one. */
async function wordsOfOtherReleases() {
  const all = await Promise.all(
    (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
  );
  const names = all.flat().flatMap(({ url }) => url.match(/words\/[^/]+\.json$/) ?? []);
  return [...new Set(names)].map((name) => RELEASE.prefix + name);
}

async function keepWords(addresses: string[]) {
  const cache = await caches.open(RELEASE.cache);
  for (const address of addresses) {
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
  }
}

/** A page of this release has opened. A tab of an older one needs its files until it closes. */
async function dropOtherReleases() {
  const { installing, waiting } = self.registration;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length > 1 || installing || waiting) return;
  for (const name of await caches.keys()) if (name !== RELEASE.cache) await caches.delete(name);
}

/** An address names its release, so any cache may answer. */
async function file(request: Request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function keptShell(request: Request) {
  const kept = await caches.match(SHELL, { cacheName: RELEASE.cache, ignoreVary: true });
  return kept ?? fetch(request);
}

async function freshShell(request: Request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  return fresh instanceof Response && fresh.status < 500 ? fresh : keptShell(request);
}

function fits(patterns: string[], path: string) {
  return patterns.some((pattern) => path.match(pattern));
}
