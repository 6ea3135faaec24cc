/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { pasteLink } from "../players/paste-link.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { section } from "../ui/section.js";
import { emptyState } from "../ui/states.js";
import { newClubForm } from "./new-club.js";
import { clubList } from "./own-clubs.js";

/** `/club`: the player's clubs, and making one. @param {Page} page */
export async function mount({ root, signal, setTitle }) {
  setTitle("Clubs");
  const { clubs } = await connection.request("clubs", {}, { signal, retry: true });
  const none = emptyState({
    icon: "club",
    title: "A league for your group",
    text: "Everyone plays the daily when it suits them, and one table crowns a champion each week. Make a club and share its link, or ask a member for theirs.",
  });
  fill(
    root,
    h("div", { class: "row spread" }, h("h1", null, "Clubs"), button("Paste a link", pasteLink)),
    h(
      "div",
      { class: "columns" },
      section("Your clubs", clubs.length ? clubList(clubs) : none, { panel: true }),
      section("Make a club", newClubForm(signal), { panel: true }),
    ),
  );
}
