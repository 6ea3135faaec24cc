import { h } from "../ui/dom.js";

const ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)/;

/** The operator's text, with its web and email addresses as links. @param {string} text */
export function linked(text) {
  return text.split(ADDRESS).map((part, index) => {
    if (index % 2 === 0) return part;
    return h("a", { href: part.includes("://") ? part : `mailto:${part}` }, part);
  });
}
