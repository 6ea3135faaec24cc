// The door of an invite-only server: /invite/CODE with an invitation, and /invite without one.

import { connection } from "../connection/connection.js";
import { explain, RequestError } from "../connection/errors.js";
import { loadToken } from "../connection/token.js";
import { navigate, showPage } from "../shell/router.js";
import { button, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/fields.js";
import { section } from "../ui/section.js";
import { emptyState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { nameField } from "./inputs.js";
import { pathOf } from "./paste-link.js";
import { requestAsAnyone, signInForm } from "./sign-in.js";

useStyles(import.meta.url, "./account.css");

/** @param {import("../shell/router.js").Page} page */
export async function mount({ root, params, query, signal, setTitle }) {
  setTitle("A private server");
  const next = query.get("next");
  const onward = location.origin + (next?.startsWith("/") ? next : "/");
  const refusal = await connection.ready().then(() => "", explain);
  if (!refusal) {
    root.append(alreadyIn(onward));
    return;
  }
  connection.onStatus(
    (status) => status === "online" && navigate(onward, { replace: true }),
    signal,
  );
  const isInvited = Boolean(params.code) && (await admits(params.code));
  if (isInvited) setTitle("You are invited");
  root.classList.add("account-door");
  // One who has played here before may be banned, which an invite would not mend.
  if (loadToken() && !params.code) root.append(h("p", { class: "notice" }, refusal));
  root.append(
    h(
      "div",
      { class: "account-header felt" },
      isInvited ? invited(params.code) : uninvited(Boolean(params.code)),
    ),
    section("Already a member?", signInForm(), { panel: true }),
  );
}

/** @param {string} code */
async function admits(code) {
  try {
    await requestAsAnyone("invite.check", { code });
    return true;
  } catch (error) {
    if (error instanceof RequestError && !error.isPassing) return false;
    throw error;
  }
}

/** @param {string} code */
function invited(code) {
  /** @param {Record<string, string>} values */
  const join = ({ name }) =>
    connection
      .signIn(loadToken(), { invite: code, name: name?.trim() || undefined })
      .catch(async (error) => {
        // Another may have taken its last place since the page opened.
        if (await admits(code)) throw error;
        await showPage();
      });
  const help = "Leave it empty and we will pick one. You can change it later.";
  return [
    h("p", { class: "eyebrow" }, "A private server"),
    h("h1", null, "You are invited"),
    h("p", null, "Play a daily deal, race and watch each other. Every member is your friend."),
    form(
      join,
      !loadToken() && nameField({ label: "Your name", required: false, help }),
      h("div", { class: "row" }, button("Join", null, { kind: "gold", size: "large" })),
    ),
  ];
}

/** @param {boolean} hadInvite */
function uninvited(hadInvite) {
  /** @param {Record<string, string>} values */
  const open = ({ link }) => {
    if (link.includes("/link/")) return navigate(pathOf(link));
    const code = link.trim().replace(/\/+$/, "").split("/").at(-1) ?? "";
    return navigate(`/invite/${encodeURIComponent(code)}${location.search}`);
  };
  return [
    h("p", { class: "eyebrow" }, "A private server"),
    h("h1", null, hadInvite ? "This invite no longer works" : "By invitation only"),
    h(
      "p",
      null,
      hadInvite && "It has expired or is used up. ",
      "Any member can send you an invite link. Open it, or paste it here. A sign-in link works too.",
    ),
    form(
      open,
      field("Invite link", h("input", { name: "link", required: true, autocomplete: "off" })),
      h("div", { class: "row" }, button("Continue", null, { kind: "gold" })),
    ),
  ];
}

/** @param {string} onward */
function alreadyIn(onward) {
  const isPrivate = connection.welcome?.features.includes("invite_only");
  return emptyState({
    icon: "check",
    title: isPrivate ? "You are a member" : "Come on in",
    text: isPrivate ? "You need no invite." : "This server is open to all, so you need no invite.",
    action: linkButton("Continue", onward, { kind: "primary" }),
    heading: "h1",
  });
}
