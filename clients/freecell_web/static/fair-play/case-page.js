/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";

/** `/moderation/GAME`: a result's replay, with its evidence and the rulings. @param {Page} page */
export async function mount(page) {
  const fields = { game: page.params.game };
  const options = { signal: page.signal, retry: true };
  const [found, replay] = await Promise.all([
    connection.request("moderation.result", fields, options),
    connection.request("moderation.replay", fields, options),
  ]);
  const { mountCaseReplay } = await import("./case-replay.js");
  page.signal.throwIfAborted();
  mountCaseReplay(page, found, replay);
}
