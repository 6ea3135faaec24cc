// An invite-only server refuses a stranger's hello. Every page but a few then leads to /invite.

import { connection } from "../connection/connection.js";
import { onNavigate, replaceAddress, showPage } from "../shell/router.js";

const OPEN_TO_ALL = /^\/(invite|link|rules|about|privacy)(\/|$)/;

export function guardPages() {
  const isShutOut = () => connection.status === "refused" && !OPEN_TO_ALL.test(location.pathname);
  connection.onStatus(() => isShutOut() && showPage());
  onNavigate(() => {
    if (!isShutOut()) return;
    replaceAddress(`/invite?${new URLSearchParams({ next: location.pathname + location.search })}`);
  });
}
