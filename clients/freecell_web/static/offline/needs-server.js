import { randomDealPath } from "../play/selector.js";
import { linkButton } from "../ui/buttons.js";
import { emptyState } from "../ui/states.js";

/** A whole page that waits for the server. @param {string} text */
export function needsServer(text) {
  const action = [
    linkButton("Play a random deal", randomDealPath(), { kind: "primary" }),
    linkButton("Choose a deal", "/play"),
  ];
  return emptyState({ icon: "offline", title: "You are offline", text, action, heading: "h1" });
}
