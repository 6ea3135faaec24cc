import { fill, h } from "../ui/dom.js";
import { section } from "../ui/section.js";
import { useStyles } from "../ui/styles.js";
import { contactLine, fetchSiteFacts } from "./site-facts.js";

useStyles(import.meta.url, "../ui/facts.css");

/** @param {import("../shell/router.js").Page} page */
export async function mount({ root, signal, setTitle }) {
  setTitle("Privacy");
  const site = await fetchSiteFacts(signal);
  root.classList.add("narrow");
  fill(
    root,
    h("h1", null, "Privacy"),
    h(
      "p",
      null,
      "This is what ",
      h("bdi", null, site.name),
      " keeps. Its operator, who holds the database, can read all of it. On ",
      h("a", { href: "/account" }, "your account page"),
      " you can download your data, or delete your account.",
    ),
    site.kept.map(keptPanel),
    contactLine(site),
  );
}

/** @param {import("./site-facts.js").Kept} kept */
function keptPanel({ title, what, seen_by, how_long }) {
  const facts = h(
    "dl",
    { class: "facts" },
    [h("dt", null, "Seen by"), h("dd", null, seen_by)],
    [h("dt", null, "How long"), h("dd", null, how_long)],
  );
  return section(title, [h("p", null, what), facts], { panel: true });
}
