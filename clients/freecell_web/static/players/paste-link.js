// An installed app has no address bar, and a phone opens links in its browser instead.

import { connection } from "../connection/connection.js";
import { RequestError } from "../connection/errors.js";
import { navigate } from "../shell/router.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { formDialog } from "../ui/form-dialog.js";

export function pasteLink() {
  const input = { name: "link", required: true, autocomplete: "off", inputmode: "url" };
  formDialog({
    title: "Open a link",
    content: field("Link", h("input", input), "A sign-in link, or one to a club, race or friend."),
    confirm: "Open",
    submit: async ({ link }) => void navigate(pathOf(link)),
  });
}

/** The page that a link to this site leads to. It may come with the rest of a message. @param {string} text */
export function pathOf(text) {
  const hosts = [location.origin, connection.welcome?.public_url].map((url) => parse(url)?.host);
  for (const word of text.split(/[\s<>"()]+/)) {
    const url = parse(word.replace(/[.,;!]+$/, "").replace(/^(?!https?:)/i, "http://"));
    if (url && hosts.includes(url.host)) return url.pathname.replace(/^\/+/, "/") + url.search;
  }
  const message = `That is not a link to this site. Its links begin with ${location.origin}.`;
  throw new RequestError({ code: "bad_request", message });
}

/** @param {string | null | undefined} url */
const parse = (url) => (url && URL.canParse(url) ? new URL(url) : null);
