import { connection } from "#connection/connection.ts";
import { fetchJson } from "#connection/http.ts";
import { loadPhrases, type Text } from "#i18n/text.ts";
import type { SiteFacts } from "#messages";
import { remote } from "./remote.ts";

export interface PublicFacts extends SiteFacts {
  /** What the site keeps of a player. */
  kept: Record<"title_text" | "what_text" | "seen_by_text" | "how_long_text", Text>[];
}

/** Over HTTP, which a private server answers for strangers too. */
export const site = remote("site", {
  async read(signal) {
    const [facts] = await Promise.all([fetchJson<PublicFacts>("/api/site", signal), loadPhrases()]);
    return facts;
  },
  changedBy: ["site"],
});

/** The address to give to others for a path, under the server's public URL. */
export const publicUrl = (path: string) =>
  new URL(path, connection.welcome.value?.public_url ?? location.href).href;
