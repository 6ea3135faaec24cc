/** @import { Variant } from "../variants.js" */
import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { dealPath } from "../play/titles.js";
import { navigate } from "../shell/router.js";
import { every } from "../shell/timers.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, formatDuration } from "../ui/format.js";
import { toastError } from "../ui/toast.js";

const GHOSTS_AFTER_MS = 15_000;

/** @param {Variant} variant @param {boolean} searching Whether to begin at once. @param {AbortSignal} signal */
export function quickMatch(variant, searching, signal) {
  const rating = h("p", { class: "race-rating" }, "\u00a0");
  const action = h("div", { class: "stack" });

  function offer() {
    const look = /** @type {const} */ ({ kind: "gold", size: "large", icon: "play" });
    const find = button("Find an opponent", search, look);
    const terms =
      "Race someone near your rating on a fresh deal, of any grade and with all the cells. Whoever leaves first, or stays offline, loses.";
    fill(action, h("p", null, terms), h("div", { class: "row" }, find));
    return find;
  }

  function search() {
    const stopped = new AbortController();
    const whileSearching = AbortSignal.any([signal, stopped.signal]);
    const stop = () => {
      stopped.abort();
      offer().focus();
    };
    keepSearching(variant, whileSearching, (error) => {
      toastError(error);
      stop();
    });
    const cancel = button("Cancel", stop);
    fill(action, waiting(variant, whileSearching), h("div", { class: "row" }, cancel));
    cancel.focus();
  }

  connection
    .request("rating", { variant: variant.key }, { signal, retry: true })
    .then(({ rating: value, races }) => {
      const basis = races ? `Your rating after ${counted(races, "race")}` : "Your starting rating";
      fill(rating, h("strong", { class: "numeric" }, value), h("span", { class: "muted" }, basis));
    }, explain);
  if (searching) search();
  else offer();
  return [
    h("p", { class: "eyebrow" }, `Rated ${variant.name}`),
    h("h2", null, "Quick match"),
    rating,
    action,
  ];
}

/**
 * Stay in the queue while the page is in view: a hidden page would get no cards, and lose.
 * @param {Variant} variant @param {AbortSignal} signal @param {(error: unknown) => void} onRefused
 */
function keepSearching(variant, signal, onRefused) {
  // A match may be made just as the search ends, so this listens until the server has said that it has.
  const heard = new AbortController();
  connection.on("match.found", ({ race }) => navigate(`/race/${race.id}`), heard.signal);
  const cancel = () => connection.request("match.cancel").catch(explain);
  const find = () =>
    connection
      .request("match.find", { variant: variant.key }, { signal, retry: true })
      .catch((error) => signal.aborted || onRefused(error));
  const renew = () => (document.hidden ? cancel() : find());
  document.addEventListener("visibilitychange", renew, { signal });
  connection.onReconnect(renew, signal);
  signal.addEventListener("abort", () => cancel().then(() => heard.abort()));
  renew();
}

/** The time waited, and in the end the offer of ghosts. @param {Variant} variant @param {AbortSignal} signal */
function waiting(variant, signal) {
  const since = connection.now();
  const clock = h("span", { class: "numeric", role: "timer" }, formatDuration(0));
  const meanwhile = h("div", { class: "stack race-meanwhile", role: "status" });
  let offered = false;
  const tick = () => {
    const waited = connection.now() - since;
    clock.textContent = formatDuration(waited);
    if (offered || waited < GHOSTS_AFTER_MS) return;
    offered = true;
    connection
      .request("ghosts.deal", { variant: variant.key }, { signal, retry: true })
      .then(({ deal }) => fill(meanwhile, ghostOffer(variant, deal)), explain);
  };
  every(250, tick, signal);
  return [h("p", { class: "race-searching" }, "Looking for an opponent ", clock), meanwhile];
}

/** @param {Variant} variant @param {number | null} deal One that has real finishers, if any has. */
function ghostOffer(variant, deal) {
  const [text, label] = deal
    ? ["Race the real games of earlier players instead?", "Race ghosts"]
    : ["Win a deal, and be the first ghost that others race.", "Play a deal"];
  return [
    h("p", null, `Nobody has come yet. ${text}`),
    h("div", { class: "row" }, linkButton(label, dealPath(variant.key, deal), { kind: "gold" })),
  ];
}
