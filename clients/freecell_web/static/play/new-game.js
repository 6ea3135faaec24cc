/** @import { Session } from "./session.js" */

import { navigate } from "../shell/router.js";
import { VARIANT_OPTIONS } from "../site/variant-text.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { dealForm } from "./deal-form.js";
import { forgetDeal } from "./deals.js";
import { dealPath } from "./titles.js";

/** @param {Session} session @param {() => Promise<boolean>} giveUp Ends the present game, if the player agrees. */
export function openNewGame(session, giveUp) {
  const variant = select(VARIANT_OPTIONS, session.game.variant);

  /** @param {number} [deal] */
  async function start(deal) {
    dialog.close();
    if (!(await giveUp())) return;
    forgetDeal(session.game);
    navigate(dealPath(variant.value, deal));
  }

  function stop() {
    dialog.close();
    return giveUp();
  }

  const random = button("New random deal", () => start(), { kind: "primary", icon: "shuffle" });
  const dialog = openDialog({
    title: "New game",
    content: [
      field("Game", variant),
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
