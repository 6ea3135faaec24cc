// Parts of the shell that few visitors need. Each is fetched when a welcome first calls for it.

import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";

/** @type {Promise<typeof import("../site/announcement.js")> | undefined} */
let announcing;
/** @type {Promise<typeof import("../fair-play/moderation-link.js")> | undefined} */
let moderating;

export function followWelcome() {
  const { announcement, moderator } = connection.welcome ?? {};
  if (announcement) announcing ??= import("../site/announcement.js");
  if (moderator) moderating ??= import("../fair-play/moderation-link.js");
  announcing?.then(({ showAnnouncement }) => showAnnouncement(announcement ?? ""), explain);
  moderating?.then(({ showModerationLink }) => showModerationLink(Boolean(moderator)), explain);
}
