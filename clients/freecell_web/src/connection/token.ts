// The token that says who this browser is. All its tabs share it, and each store has its own.

import * as kept from "#storage/kept.ts";
import { keepInCookie, recall } from "./cookie.ts";
import { sleep } from "./timers.ts";

const KEY = "token";
/** Tokens of release 1.1 that this store has refused. They stay, since another may know them. */
const REFUSED = "refused-tokens";
/** In sessionStorage, so that a page need not wait for the claim of this tab's last page. */
const OWN_CLAIM = "freecell.claim";
const CLAIM_MS = 4000;
const POLL_MS = 50;

let recalling: Promise<void> | undefined;
let earlierCookie: string | null = null;

export const loadToken = () => kept.load<string>(KEY);

export function saveToken(token: string | null) {
  recalling = Promise.resolve();
  kept.save(KEY, token);
  keepInCookie(token);
}

export const onTokenFromOtherTab = (handler: () => void) => kept.onSavedByOtherTab(KEY, handler);

/** Asks the server for its store and for the cookie's token, if there is no token here. */
export async function prepareToken() {
  if (loadToken()) return;
  recalling ??= takeFromCookie().catch((error) => {
    recalling = undefined;
    throw error;
  });
  await recalling;
}

/**
 * The token to say hello with; or null, when it falls to this tab to make the guest that all will
 * share. Rejects while the cookie cannot be read, since a new guest would take the old one's place.
 */
export async function tokenOrTurn() {
  await prepareToken();
  const refused = kept.load<string[]>(REFUSED) ?? [];
  const earlier = [kept.unclaimedToken(), earlierCookie].find(
    (one) => one && !refused.includes(one),
  );
  const token = loadToken() ?? earlier;
  if (token) return token;
  const isOthersTurn = () => Promise.race([claimTurn().catch(() => false), sleep(CLAIM_MS)]);
  while (!loadToken() && (await isOthersTurn())) await sleep(POLL_MS);
  return loadToken();
}

export function tokenAccepted(store: string, token: string) {
  kept.enterStore(store);
  if ([null, token].includes(kept.unclaimedToken())) kept.claimUnclaimed();
  saveToken(token);
}

/** Forgets a token only if the store that gave it refuses it. True if the player is signed out. */
export async function tokenRefused(token: string) {
  const before = kept.storeId();
  await takeFromCookie();
  if ([kept.unclaimedToken(), earlierCookie].includes(token)) {
    kept.update<string[]>(REFUSED, (refused) => [...(refused ?? []), token]);
  } else if (before !== kept.storeId()) return false;
  if (loadToken() === token) saveToken(null);
  return !loadToken();
}

async function takeFromCookie() {
  const { store, token, earlier_token = null } = await recall();
  if (store) kept.enterStore(store);
  earlierCookie = earlier_token;
  if (token && !loadToken()) kept.save(KEY, token);
}

/** No guest came of this tab's turn, so no other tab, or later page, need wait for one. */
export const giveUpTurn = () => claimTurn(0).catch(() => {});

/**
 * True if another tab has the turn. Web Locks need a secure context and localStorage has no atomic
 * update, so the claim is made in an IndexedDB transaction.
 */
async function claimTurn(forMs = CLAIM_MS) {
  const opening = indexedDB.open("freecell");
  opening.onupgradeneeded = () => opening.result.createObjectStore("claims");
  const database = await outcome(opening);
  const claims = database.transaction("claims", "readwrite").objectStore("claims");
  database.close();
  const ends: number = await outcome(claims.get("guest"));
  const left = ends - Date.now();
  const isOwn = `${ends}` === sessionStorage.getItem(OWN_CLAIM);
  if (!isOwn && left > 0 && left <= CLAIM_MS) return true;
  const ownEnds = Date.now() + forMs;
  sessionStorage.setItem(OWN_CLAIM, `${ownEnds}`);
  await outcome(claims.put(ownEnds, "guest"));
  return false;
}

function outcome<T>(request: IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
