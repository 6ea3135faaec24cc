import { disconnected, RequestError } from "../connection/errors.js";
import { h } from "../ui/dom.js";
import { linked } from "./linked.js";

/**
 * @typedef {{title: string, what: string, seen_by: string, how_long: string}} Kept
 *
 * @typedef {object} SiteFacts
 * @property {string} name
 * @property {string | null} contact
 * @property {string | null} announcement
 * @property {boolean} invite_only
 * @property {string} day_zone
 * @property {Kept[]} kept
 */

/** Over HTTP, which a private server answers for strangers too. @param {AbortSignal} signal @returns {Promise<SiteFacts>} */
export async function fetchSiteFacts(signal) {
  const reply = await fetch("/api/site", { signal }).catch(() => null);
  const body = await reply?.json().catch(() => null);
  if (reply?.ok && body) return body;
  throw body?.message ? new RequestError(body) : disconnected();
}

/** @param {SiteFacts} site */
export function contactLine({ contact }) {
  if (!contact) return h("p", null, "Whoever runs this site has given no way to reach them.");
  return h("p", null, "To reach whoever runs this site: ", linked(contact));
}
