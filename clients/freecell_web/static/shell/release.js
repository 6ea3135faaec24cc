// A tab runs one release for as long as it shows a page, and takes up a newer one at its next.

import { connection } from "../connection/connection.js";

const WORKER = "/service-worker.js";

let superseded = false;

/** Whether a newer release is installed. */
export const isSuperseded = () => superseded;

/** Whether the server has stopped serving this release's files. */
export async function isWithdrawn() {
  if (connection.status !== "online") return false;
  const core = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  const reply = await fetch(core, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return reply?.status === 404;
}

/** Keeps the site for use offline, where the browser allows that: it does not on a LAN. */
export function keepRelease() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let hadWorker = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    superseded = hadWorker;
    hadWorker = true;
  });
  workers.controller?.postMessage(import.meta.url);
  const rules = { createScriptURL: () => WORKER };
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", rules) ?? rules;
  // A new release restarts the server, so each connection is the time to look for one.
  connection.onStatus((status) => {
    if (status !== "online") return;
    workers
      .register(policy.createScriptURL(WORKER))
      .then((registration) => (hadWorker ? registration.update() : registration))
      .catch(() => {});
  });
}
