/** @import { Account } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { navigate } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { emptyState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { askingBeforeMerge } from "./merging.js";
import { become, isAdmitted, requestAsAnyone } from "./sign-in.js";

useStyles(import.meta.url, "./account.css");

/**
 * Nothing happens until the visitor agrees, since the link may be someone else's.
 * @param {import("../shell/router.js").Page} page
 */
export async function mount({ root, params, setTitle }) {
  setTitle("Sign in");
  const link = await requestAsAnyone("link", { code: params.code }).catch((error) => {
    if (error instanceof RequestError && !error.isPassing) return null;
    throw error;
  });
  if (!link) {
    const text = "It has been used, or its time is up. Make a new one on your other device.";
    const action = linkButton("Sign in with a password", "/account");
    root.append(
      emptyState({
        icon: "clock",
        title: "This link no longer works",
        text,
        action,
        heading: "h1",
      }),
    );
    return;
  }
  const present = (await isAdmitted()) ? await connection.request("account") : null;
  const name = h("bdi", null, link.player.name);
  root.classList.add("account-door");
  if (present?.player.id === link.player.id) {
    root.append(
      card(
        ["You are already ", name],
        "Open this link on your other device.",
        linkButton("Go to the home page", "/"),
      ),
    );
    return;
  }
  const signIn = async () => {
    const signedIn = await askingBeforeMerge((merge) =>
      requestAsAnyone("link.use", { code: params.code, merge }),
    );
    if (!signedIn) return;
    const entering = become(signedIn);
    navigate("/account", { replace: true });
    await entering;
  };
  root.append(
    card(["Sign in as ", name, "?"], consequence(present), [
      button("Sign in", signIn, { kind: "gold", size: "large" }),
      linkButton("This is not me", "/", { kind: "quiet" }),
    ]),
  );
}

/** @param {Account | null} present */
function consequence(present) {
  if (!present) return "Go on only if this is your own account.";
  const name = h("bdi", null, present.player.name);
  return present.claimed
    ? ["This device will no longer be signed in as ", name, "."]
    : ["Go on only if that is you: any games played here as ", name, " will move to that name."];
}

/** @typedef {import("../ui/dom.js").Child} Child */

/** @param {Child} title @param {Child} text @param {Child} buttons */
function card(title, text, buttons) {
  return h(
    "div",
    { class: "account-header felt" },
    h("h1", null, title),
    h("p", null, text),
    h("div", { class: "row" }, buttons),
  );
}
