import { fill, h } from "../ui/dom.js";
import { section } from "../ui/section.js";
import { linked } from "./linked.js";
import { contactLine, fetchSiteFacts } from "./site-facts.js";

/** @param {import("../shell/router.js").Page} page */
export async function mount({ root, signal, setTitle }) {
  setTitle("About");
  const site = await fetchSiteFacts(signal);
  const part = (/** @type {string} */ title, /** @type {import("../ui/dom.js").Child} */ content) =>
    section(title, content, { panel: true });
  root.classList.add("narrow");
  fill(
    root,
    h("h1", null, "About ", h("bdi", null, site.name)),
    h(
      "p",
      null,
      "One deal a day for everyone, live races and leaderboards, in FreeCell and four sister ",
      `games. A day begins at midnight, ${site.day_zone.replaceAll("_", " ")} time. `,
      site.invite_only ? "New players need an invitation." : "Anyone may play, with no account.",
    ),
    site.announcement && part("Announcement", h("p", null, linked(site.announcement))),
    part("Contact", contactLine(site)),
    part(
      "Fair play",
      h(
        "p",
        null,
        "The server checks every move and keeps the time. If a game or a player looks wrong, use ",
        "Report on the replay or the profile. The player is not told who reported them.",
      ),
    ),
    part(
      "The software",
      h(
        "p",
        null,
        "This site runs FreeCell Arena, which is free software, with no adverts or trackers. The ",
        h("a", { href: "/privacy" }, "privacy page"),
        " lists what it keeps about you.",
      ),
    ),
  );
}
