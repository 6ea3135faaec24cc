// The token that says who this browser is. All its tabs share it.

import { load, onSavedByOtherTab, save } from "../shell/storage.js";
import { sleep } from "../shell/timers.js";
import { keepInCookie, recallToken } from "./cookie.js";

const KEY = "token";
const CLAIM_MS = 4000;
const LOOK_MS = 50;

/** @returns {string | null} */
export const loadToken = () => load(KEY);

/** @param {string | null} token */
export function saveToken(token) {
  save(KEY, token);
  keepInCookie(token);
}

/** @param {() => void} handler */
export const onTokenFromOtherTab = (handler) => onSavedByOtherTab(KEY, handler);

/** Asks for the cookie's token early, if it will be needed. */
export const prepareToken = () => loadToken() ?? recallToken().catch(() => null);

/**
 * The stored token; or null, when it falls to this tab to make the guest that all will share.
 * Rejects while the cookie cannot be read, since a new guest would take the old one's place.
 */
export async function tokenOrTurn() {
  const recalled = loadToken() ? null : await recallToken();
  if (recalled && !loadToken()) saveToken(recalled);
  if (loadToken()) return loadToken();
  const othersClaimEnds = await Promise.race([claimTurn().catch(() => 0), sleep(CLAIM_MS)]);
  while (!loadToken() && Date.now() < (othersClaimEnds ?? 0)) await sleep(LOOK_MS);
  return loadToken();
}

let ownClaimEnds = 0;

/**
 * Web Locks need a secure context and localStorage has no atomic update, so the claim is made in
 * an IndexedDB transaction.
 * @returns {Promise<number>} when another tab's claim ends, or 0 if this tab has the turn
 */
async function claimTurn() {
  const opening = indexedDB.open("freecell");
  opening.onupgradeneeded = () => opening.result.createObjectStore("claims");
  const database = await outcome(opening);
  const claims = database.transaction("claims", "readwrite").objectStore("claims");
  database.close();
  const ends = await outcome(claims.get("guest"));
  const left = ends - Date.now();
  if (ends !== ownClaimEnds && left > 0 && left <= CLAIM_MS) return ends;
  ownClaimEnds = Date.now() + CLAIM_MS;
  claims.put(ownClaimEnds, "guest");
  return 0;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
