// A tab runs one release for as long as it shows a page, and takes up a newer one at its next.

import { effect, signal } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import { unlessOffline } from "#connection/reach.ts";
import { sleep, until } from "#connection/timers.ts";
import { catalogueAddress, language } from "#i18n/language.ts";
import { phrasesAddress } from "#i18n/text.ts";

const WORKER = "/service-worker.js";
/** A first visit has the link to itself for this long, before the copy is fetched. */
const FIRST_PAGE_MS = 2000;
const INSTALL_MS = 8000;

/** Whether a newer release is installed. */
export const isSuperseded = signal(false);

/**
 * What would bring a module that could not be fetched: waiting for the server, or a reload, if the
 * server has gone on to another release. A page that has just loaded would only come again.
 */
export async function remedyForLostModule(justLoaded: boolean) {
  const answered = () => connection.ready().catch(() => true);
  if (!(await unlessOffline<unknown>(answered, new AbortController().signal))) return "wait";
  const core = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  const reply = await fetch(core, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (reply?.status !== 404) return null;
  if (navigator.serviceWorker?.controller) {
    await Promise.race([until(() => isSuperseded.value), sleep(INSTALL_MS)]);
  }
  return isSuperseded.peek() || !justLoaded ? "reload" : null;
}

/** Keeps the site for use offline, where the browser allows that: it does not on a LAN. */
export function keepRelease() {
  const workers = navigator.serviceWorker;
  if (!workers || import.meta.env.DEV) return;
  const controller = signal(workers.controller);
  workers.addEventListener("controllerchange", () => {
    isSuperseded.value = controller.peek() !== null;
    controller.value = workers.controller;
  });
  effect(() => {
    const tag = language.value;
    const words = [
      catalogueAddress(tag, "first"),
      catalogueAddress(tag, "rest"),
      phrasesAddress(tag),
      `${import.meta.env.BASE_URL}brand/young-serif.woff2`,
    ];
    controller.value?.postMessage({
      prefix: import.meta.env.BASE_URL,
      words: tag === "en" ? [] : words,
    });
  });
  const rules = { createScriptURL: (_: string) => WORKER };
  const { trustedTypes } = window as {
    trustedTypes?: { createPolicy<T>(name: string, rules: T): T };
  };
  const policy = trustedTypes?.createPolicy("worker", rules) ?? rules;
  // A new release restarts the server, so each connection is the time to look for one.
  connection.status.subscribe(async (status) => {
    if (status !== "online") return;
    if (!workers.controller) await sleep(FIRST_PAGE_MS);
    workers
      .register(policy.createScriptURL(WORKER))
      .then((registration) => (workers.controller ? registration.update() : registration))
      .catch(() => {});
  });
}
