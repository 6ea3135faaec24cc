import { connection } from "../connection/connection.js";
import { isLostModule } from "../connection/errors.js";
import { needsServer } from "../offline/needs-server.js";
import { NOT_FOUND_MODULE, ROUTES } from "../routes.js";
import { h } from "../ui/dom.js";
import { errorState } from "../ui/states.js";
import { channel } from "./channel.js";
import { isSuperseded, remedyForLostModule } from "./release.js";

/**
 * What a page's `mount` is given.
 * @typedef {object} Page
 * @property {HTMLElement} root empty, and showing a loading state for as long as it is
 * @property {Record<string, string>} params the named parts of the path, decoded
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the visitor leaves
 * @property {Record<string, string | undefined>} kept what the page kept when it was last shown
 * @property {(values: Record<string, string>) => void} keep for Back, Forward and reload, but not for a new visit
 * @property {(title: string) => void} setTitle
 * @property {(layout: "document" | "table" | "screen") => void} setLayout
 *   "table" slims the navigation, and makes the root fill the rest of the window; "screen" hides it
 */

export const SITE_NAME =
  document.querySelector('[property="og:site_name"]')?.getAttribute("content") ?? "";
const SCROLL_REST_MS = 100;
const main = /** @type {HTMLElement} */ (document.getElementById("main"));
const arrivals = channel();
const departures = channel();
let visit = new AbortController();
let shownAddress = "";
let scrollTimer = 0;

/** Calls a handler whenever the address has changed. */
export const onNavigate = arrivals.on;
/** Calls a handler whenever a page is left or shown afresh, but not when only its address changes. */
export const onLeave = departures.on;

export function startRouter() {
  history.scrollRestoration = "manual";
  addEventListener("click", followLink);
  addEventListener("popstate", () => {
    clearTimeout(scrollTimer);
    if (address() === shownAddress) scrollBack(history.state?.scrollY);
    else showPage();
  });
  // Safari has no `scrollend`, and limits how often the history may be written.
  addEventListener("scroll", () => {
    clearTimeout(scrollTimer);
    scrollTimer = setTimeout(rememberScroll, SCROLL_REST_MS);
  });
  addEventListener("pagehide", rememberScroll);
  showPage();
}

/** Goes to a page of the site. @param {string} url @param {{replace?: boolean}} [options] */
export function navigate(url, { replace = false } = {}) {
  rememberScroll();
  const isHere = new URL(url, location.href).href === location.href;
  history[replace || isHere ? "replaceState" : "pushState"](null, "", url);
  return showPage();
}

/** Changes the address while the present page stays. @param {string} url */
export function replaceAddress(url) {
  history.replaceState(history.state, "", url);
  shownAddress = address();
  arrivals.emit(null);
}

/** Mounts the page of the present address afresh. */
export async function showPage() {
  const isFirst = shownAddress === "";
  if (isSuperseded() && address() !== shownAddress) return location.reload();
  const remembered = history.state?.scrollY;
  visit.abort();
  departures.emit(null);
  visit = new AbortController();
  shownAddress = address();
  arrivals.emit(null);

  const { module, params } = findRoute(location.pathname);
  const page = newPage(params, visit.signal);
  main.replaceChildren(page.root);
  page.setLayout("document");
  // A shell from the service worker has another page's title.
  if (!isFirst || navigator.serviceWorker?.controller) document.title = SITE_NAME;
  if (!isFirst) main.focus({ preventScroll: true });
  try {
    const { mount } = await import(`../${module}`);
    page.signal.throwIfAborted();
    await mount(page);
    if (!page.signal.aborted) scrollBack(remembered);
  } catch (error) {
    const remedy = isLostModule(error) ? await remedyForLostModule(isFirst) : null;
    if (page.signal.aborted) return;
    if (remedy === "reload") location.reload();
    else showFailure(error, remedy === "wait");
  }
}

/** @param {Page["params"]} params @param {AbortSignal} signal @returns {Page} */
function newPage(params, signal) {
  return {
    root: h("div", { class: "page" }),
    params,
    query: new URLSearchParams(location.search),
    signal,
    kept: history.state?.kept ?? {},
    keep(values) {
      const kept = { ...history.state?.kept, ...values };
      if (!signal.aborted) history.replaceState({ ...history.state, kept }, "");
    },
    setTitle(title) {
      if (!signal.aborted) document.title = `${title} · ${SITE_NAME}`;
    },
    setLayout(layout) {
      if (!signal.aborted) document.body.dataset.layout = layout;
    },
  };
}

/** @param {unknown} error @param {boolean} needsConnection */
function showFailure(error, needsConnection) {
  visit.abort();
  document.body.dataset.layout = "document";
  // A browser remembers a module that failed to load, so only a reload can try it again.
  const retry = () => location.reload();
  const state = needsConnection
    ? needsServer("This page needs the server, and opens when it is back. Check your connection.")
    : errorState(error, { heading: "h1", retry });
  visit = new AbortController();
  if (needsConnection)
    connection.onStatus((status) => status === "online" && retry(), visit.signal);
  main.replaceChildren(h("div", { class: "page" }, state));
}

/** @param {string} path */
function findRoute(path) {
  for (const { pattern, module } of ROUTES) {
    const match = path.match(pattern);
    if (!match) continue;
    try {
      const parts = Object.entries(match.groups ?? {});
      const params = parts.map(([name, part]) => [name, decodeURIComponent(part)]);
      return { module, params: Object.fromEntries(params) };
    } catch {
      break;
    }
  }
  return { module: NOT_FOUND_MODULE, params: {} };
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.button) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  if (link.hash && link.pathname + link.search === address()) return rememberScroll();
  if (findRoute(link.pathname).module === NOT_FOUND_MODULE) return;
  event.preventDefault();
  navigate(link.href);
}

function address() {
  return location.pathname + location.search;
}

function rememberScroll() {
  clearTimeout(scrollTimer);
  history.replaceState({ ...history.state, scrollY }, "");
}

/** @param {number | undefined} remembered */
function scrollBack(remembered) {
  if (remembered !== undefined) scrollTo(0, remembered);
  else document.getElementById(location.hash.slice(1) || "main")?.scrollIntoView();
}
