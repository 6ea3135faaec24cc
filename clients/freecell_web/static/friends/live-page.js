/** @import { Page } from "../shell/router.js" */
import { fill, h } from "../ui/dom.js";
import { liveGames } from "./live-games.js";

/** As many as the server lists. */
const SHOWN = 20;

/** `/watch`: the games that are being played now. @param {Page} page */
export function mount({ root, signal, setTitle }) {
  setTitle("Live now");
  root.classList.add("narrow");
  fill(root, h("h1", null, "Live now"), h("div", { class: "panel" }, liveGames(SHOWN, signal)));
}
