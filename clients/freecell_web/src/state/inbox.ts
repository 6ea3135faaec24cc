import { connection } from "#connection/connection.ts";
import type { InboxItem } from "#messages";
import { feed } from "./remote.ts";

export const inbox = feed("inbox.watch", {}, { stop: ["inbox.unwatch", {}], event: "inbox" });

export async function markRead(items: InboxItem[]) {
  const unread = items.filter(({ read }) => !read).map(({ id }) => id);
  if (unread.length) await connection.request("inbox.read", { items: unread }, { retry: true });
}
