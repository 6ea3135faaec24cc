/** @import { Session } from "./session.js" */

import { navigate } from "../shell/router.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { dealForm } from "./deal-form.js";
import { forgetDeal } from "./deals.js";
import { gameSelector } from "./selector.js";
import { dealPath } from "./titles.js";

/** @param {Session} session @param {() => Promise<boolean>} giveUp Ends the present game, if the player agrees. */
export function openNewGame(session, giveUp) {
  const { variant, cells } = session.game;
  const selector = gameSelector({ variant, cells });

  /** @param {number} [deal] */
  async function start(deal) {
    dialog.close();
    if (!(await giveUp())) return;
    forgetDeal(session.game);
    const selection = selector.selection();
    navigate(dealPath(selection.variant, deal, selection));
  }

  function stop() {
    dialog.close();
    return giveUp();
  }

  const random = button("New random deal", () => start(), { kind: "primary", icon: "shuffle" });
  const dialog = openDialog({
    title: "New game",
    content: [
      selector.element,
      random,
      dealForm("Play deal number", start),
      h(
        "div",
        { class: "row spread" },
        h("a", { href: "/play" }, "Famous deals"),
        session.live &&
          button("Give up this game", stop, { kind: "quiet", size: "small", icon: "flag" }),
      ),
    ],
  });
  random.focus();
}
