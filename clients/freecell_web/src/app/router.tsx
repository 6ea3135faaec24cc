// Shows the page of the address, and keeps links, Back and Forward inside the document.

import { effect, signal, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { isLostModule } from "#connection/errors.ts";
import { until } from "#connection/timers.ts";
import { loadAllWords } from "#i18n/language.ts";
import { address, navigate, rememberScroll, showAfresh, visit } from "#ui/address.ts";
import { Page, siteName } from "#ui/page.tsx";
import { ErrorState, Loading } from "#ui/states.tsx";
import { NeedsServer } from "#widgets/needs-server.tsx";
import { t } from "#words";
import { isSuperseded, remedyForLostModule } from "./release.ts";
import { findRoute, NOT_FOUND } from "./routes.ts";

const SCROLL_REST_MS = 100;
const LONGEST_LOAD_MS = 5000;
/** An invite-only server refuses a stranger's hello. Every other page then leads to /invite. */
const OPEN_TO_ALL = /^\/(invite|link|owner|rules|about|privacy)(\/|$)/;
/** The pages whose words are all in a catalogue's first part. */
const FIRST_PAGES = /^\/(daily|deal)?(\/|$)/;

const shown = signal<{ visit: unknown; page: ComponentChildren } | null>(null);
let lastAddress = "";
let scrollTimer: ReturnType<typeof setTimeout>;

export function startRouter() {
  history.scrollRestoration = "manual";
  addEventListener("click", followLink);
  addEventListener("popstate", () => {
    clearTimeout(scrollTimer);
    if (withoutHash(location) === withoutHash(address.peek())) scrollBack(history.state?.scrollY);
    else showAfresh();
  });
  // Safari has no `scrollend`, and limits how often the history may be written.
  addEventListener("scroll", () => {
    clearTimeout(scrollTimer);
    scrollTimer = setTimeout(rememberScroll, SCROLL_REST_MS);
    // Not for a page that never scrolled: reading its place would work out its styles once more.
    addEventListener("pagehide", rememberScroll);
  });
  connection.onOtherPlayer(showAfresh);
  effect(() => {
    const here = address.value;
    if (connection.status.value !== "refused" || OPEN_TO_ALL.test(here.pathname)) return;
    const next = new URLSearchParams({ next: withoutHash(here) });
    untracked(() => navigate(`/invite?${next}`, { replace: true }));
  });
  visit.subscribe(loadPage);
}

export function CurrentPage() {
  const current = shown.value;
  if (current?.visit !== visit.value) {
    return (
      <Page>
        <Loading />
      </Page>
    );
  }
  return <Visit key={current.visit}>{current.page}</Visit>;
}

function Visit({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    const [current, began] = [visit.peek(), performance.now()];
    if (!current.scrollY && !location.hash) return scrollTo(0, 0);
    // The place may not exist until the page's parts have come.
    const restoreScroll = () => {
      if (visit.peek() !== current) return;
      scrollBack(current.scrollY);
      const isLoading = document.querySelector("main .loading");
      if (isLoading && performance.now() - began < LONGEST_LOAD_MS)
        requestAnimationFrame(restoreScroll);
    };
    requestAnimationFrame(restoreScroll);
  }, []);
  return error ? <Failure error={error} /> : children;
}

async function loadPage(current: typeof visit.value) {
  const isFirst = !lastAddress;
  if (isSuperseded.peek() && withoutHash(location) !== lastAddress) return location.reload();
  lastAddress = withoutHash(location);
  clearTimeout(scrollTimer);
  // A shell from the service worker has another page's title.
  if (!isFirst || navigator.serviceWorker?.controller) document.title = siteName.peek();
  if (!isFirst) document.getElementById("main")?.focus({ preventScroll: true });
  const show = (page: ComponentChildren) => {
    if (visit.peek() === current) shown.value = { visit: current, page };
  };
  const { load, params } = findRoute(current.path);
  try {
    const [View] = await Promise.all([load(), FIRST_PAGES.test(current.path) || loadAllWords()]);
    show(<View {...params} />);
  } catch (error) {
    const remedy = isLostModule(error) ? await remedyForLostModule(isFirst) : null;
    if (!remedy) return show(<Failure error={error} />);
    if (remedy === "wait") {
      show(<Unreachable />);
      await until(() => connection.status.value === "online");
    }
    // A browser remembers a module that failed to load, so only a reload can try it again.
    if (visit.peek() === current) location.reload();
  }
}

const Failure = ({ error }: { error: unknown }) => (
  <Page>
    <ErrorState error={error} heading="h1" retry={() => location.reload()} />
  </Page>
);

const Unreachable = () => (
  <Page>
    <NeedsServer
      text={t`This page needs the server, and opens when it is back. Check your connection.`}
    />
  </Page>
);

function followLink(event: MouseEvent) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.button) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  if (link.hash && withoutHash(link) === withoutHash(location)) return rememberScroll();
  if (findRoute(link.pathname) === NOT_FOUND) return;
  event.preventDefault();
  navigate(link.href);
}

const withoutHash = (url: { pathname: string; search: string }) => url.pathname + url.search;

function scrollBack(remembered: unknown) {
  if (typeof remembered === "number") scrollTo(0, remembered);
  else document.getElementById(location.hash.slice(1) || "main")?.scrollIntoView();
}
