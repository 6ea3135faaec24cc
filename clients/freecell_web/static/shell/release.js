// A tab runs one release for as long as it shows a page, and takes up a newer one at its next.

import { connection } from "../connection/connection.js";
import { unlessOffline } from "../connection/reach.js";
import { channel } from "./channel.js";
import { sleep } from "./timers.js";

const WORKER = "/service-worker.js";
// A first visit has the link to itself for this long, before the copy is fetched.
const FIRST_PAGE_MS = 2000;
const INSTALL_MS = 8000;

const replacements = channel();
let superseded = false;

/** Whether a newer release is installed. */
export const isSuperseded = () => superseded;

/**
 * What would bring a module that could not be fetched: waiting for the server, or a reload, if
 * the server has gone on to another release.
 * @param {boolean} justLoaded Then a reload would bring the same page, unless the cache is replaced.
 * @returns {Promise<"wait" | "reload" | null>}
 */
export async function remedyForLostModule(justLoaded) {
  const answered = () => connection.ready().catch(() => true);
  if (!(await unlessOffline(answered, new AbortController().signal))) return "wait";
  const core = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  const reply = await fetch(core, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (reply?.status !== 404) return null;
  if (navigator.serviceWorker?.controller && !superseded) {
    await Promise.race([new Promise((resolve) => replacements.on(resolve)), sleep(INSTALL_MS)]);
  }
  return superseded || !justLoaded ? "reload" : null;
}

/** Keeps the site for use offline, where the browser allows that: it does not on a LAN. */
export function keepRelease() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let hadWorker = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    superseded = hadWorker;
    hadWorker = true;
    replacements.emit(null);
  });
  workers.controller?.postMessage(import.meta.url);
  const rules = { createScriptURL: () => WORKER };
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", rules) ?? rules;
  // A new release restarts the server, so each connection is the time to look for one.
  connection.onStatus(async (status) => {
    if (status !== "online") return;
    if (!hadWorker) await sleep(FIRST_PAGE_MS);
    workers
      .register(policy.createScriptURL(WORKER))
      .then((registration) => (hadWorker ? registration.update() : registration))
      .catch(() => {});
  });
}
