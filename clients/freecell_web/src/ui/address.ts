// The address and its history. What a visitor would expect back after Back belongs in the query.

import { batch, computed, signal } from "@preact/signals";

const href = signal(location.href);

/** The page's address, which also changes while a page stays. */
export const address = computed(() => new URL(href.value));

/** A new value for each time that a page is shown afresh. */
export const visit = signal({
  path: location.pathname,
  scrollY: history.state?.scrollY as unknown,
});

/** A value of the address's query. */
export const query = (name: string) => address.value.searchParams.get(name);

/** Changes the query while the page stays. Null or undefined removes a name. */
export function setQuery(values: Record<string, string | number | null | undefined>) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === null || value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  replaceAddress(url.href);
}

/** Changes the address while the page stays. */
export function replaceAddress(url: string) {
  history.replaceState(history.state, "", url);
  href.value = location.href;
}

/** Goes to a page of the site. */
export function navigate(url: string, { replace = false } = {}) {
  rememberScroll();
  const isHere = new URL(url, location.href).href === location.href;
  history[replace || isHere ? "replaceState" : "pushState"](null, "", url);
  showAfresh();
}

/** Starts the page of the present address over. */
export function showAfresh() {
  batch(() => {
    href.value = location.href;
    visit.value = { path: location.pathname, scrollY: history.state?.scrollY };
  });
}

/** What this page kept when it was last shown: for Back, Forward and reload, not a new visit. */
export const kept = (name: string): string | undefined => history.state?.kept?.[name];

export function keep(values: Record<string, string>) {
  history.replaceState({ ...history.state, kept: { ...history.state?.kept, ...values } }, "");
}

export function rememberScroll() {
  history.replaceState({ ...history.state, scrollY }, "");
}
