/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";

/** The server refuses all but moderators, before any of their code is fetched. @param {Page} page */
export async function mount(page) {
  page.setTitle("Moderation");
  const options = { signal: page.signal, retry: true };
  const waiting = await connection.request("moderation.watch", {}, options);
  const { mountDesk } = await import("./desk.js");
  mountDesk(page, waiting);
}
