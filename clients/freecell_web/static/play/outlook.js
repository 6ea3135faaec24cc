// The light that says whether the position can still be won.

import { connection } from "../connection/connection.js";
import { explain } from "../connection/errors.js";
import { sleep } from "../shell/timers.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
/** @import { Play } from "./play-view.js" */
import { useStyles } from "../ui/styles.js";
import { confirmUnranking } from "./hint.js";
import { outlook } from "./settings.js";

useStyles(import.meta.url, "./outlook.css");

/** @type {Record<string, string>} */
const WORDS = {
  winnable: "Winnable",
  unwinnable: "Lost",
  unknown: "Unknown",
  checking: "Checking",
};
// Positions that a fast player passes through are not worth the solver's time.
const PAUSE_MS = 250;

/** @param {Play} play */
export function showOutlook({ session, frame, signal }) {
  const light = h("span", {
    class: "outlook",
    role: "status",
    title: "Whether this position can still be won",
  });
  const offer = button("Winnable?", turnOn, { size: "small" });
  /** The position that the light speaks of. @type {unknown} */
  let judged = null;
  let busy = false;

  /** @param {string} verdict */
  function show(verdict) {
    light.dataset.verdict = verdict;
    fill(light, WORDS[verdict] ?? WORDS.unknown);
  }

  /** @param {boolean} unrank */
  async function judge(unrank) {
    await session.settled();
    const { board, game } = session;
    const reply = await connection
      .request("outlook", { game: game.id, unrank }, { signal, retry: true })
      .catch((error) => {
        if (session.live) frame.status.set("message", explain(error));
      });
    judged = board;
    if (board === session.board) show(reply?.verdict ?? "unknown");
    if (reply) session.setRanked(reply.ranked);
  }

  async function turnOn() {
    if (await confirmUnranking("this light", "Turn it on")) await judge(true);
  }

  async function update() {
    const wanted = outlook.get() && session.live && !signal.aborted;
    offer.hidden = !wanted || !session.game.ranked;
    light.hidden = !wanted || session.game.ranked;
    if (light.hidden || judged === session.board) return;
    if (light.dataset.verdict !== "checking") show("checking");
    judged = null;
    if (busy) return;
    busy = true;
    await sleep(PAUSE_MS);
    if (session.live) await judge(false);
    busy = false;
    update();
  }

  frame.crowd.prepend(light, offer);
  session.onChange(update, signal);
  outlook.watch(update, signal);
}
