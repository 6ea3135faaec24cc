/** @import { Page } from "../shell/router.js" */
import { keepAwake } from "../races/awake.js";
import { useStyles } from "../ui/styles.js";
import { toastError } from "../ui/toast.js";
import { FollowedTournament } from "./followed-tournament.js";
import { showOverview } from "./overview.js";
import { showPlaying } from "./playing.js";

useStyles(import.meta.url, "../races/race.css");
useStyles(import.meta.url, "./tournament.css");

/** `/tournament/ID`: its overview, and one's own table whenever there are cards. @param {Page} page */
export async function mount(page) {
  if (page.query.has("screen")) {
    const screen = await import("../screen/tournament-screen.js");
    return screen.mount(page);
  }
  const tournament = await FollowedTournament.follow(page.params.tournament, page.signal);
  let showing = new AbortController();
  /** The id of the game on the table, or null for the overview. @type {string | null | undefined} */
  let shown;

  async function update() {
    const wanted = tournament.game?.id ?? null;
    if (wanted === shown) return;
    shown = wanted;
    showing.abort();
    showing = new AbortController();
    const view = { ...page, signal: AbortSignal.any([page.signal, showing.signal]) };
    page.setLayout("document");
    if (tournament.game) await showPlaying(view, tournament, tournament.game, leaveTable);
    else showOverview(view, tournament);
  }

  function leaveTable() {
    tournament.game = null;
    update().catch(toastError);
  }

  if (tournament.unfinishedGame) await tournament.resume(tournament.unfinishedGame);
  tournament.watch(() => update().catch(toastError), page.signal);
  stayAwakeForCards(tournament, page.signal);
}

/** A phone that sleeps while the others finish would miss the next go.
 * @param {FollowedTournament} tournament @param {AbortSignal} signal */
function stayAwakeForCards(tournament, signal) {
  /** @type {AbortController | null} */
  let awake = null;
  tournament.watch(() => {
    const awaitsCards =
      tournament.info.format === "live" && tournament.isEntrant && !tournament.isFinished;
    if (awaitsCards === Boolean(awake)) return;
    awake?.abort();
    awake = awaitsCards ? new AbortController() : null;
    if (awake) keepAwake(AbortSignal.any([signal, awake.signal]));
  }, signal);
}
