/** @import { Page } from "../shell/router.js" */
import { linkButton } from "../ui/buttons.js";
import { emptyState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { toastError } from "../ui/toast.js";
import { FollowedRace } from "./followed-race.js";
import { showLobby } from "./lobby.js";
import { showOverview } from "./overview.js";
import { showRacing } from "./racing.js";
import { canBeCompared } from "./words.js";

useStyles(import.meta.url, "./race.css");

/** @typedef {(page: Page, race: FollowedRace, leave: () => void) => unknown} View */

/** `/race/ID`: its lobby, then one's own table or the overview of all. @param {Page} page */
export async function mount(page) {
  if (page.query.has("screen")) {
    const screen = await import("../screen/race-screen.js");
    return screen.mount(page);
  }
  const race = await FollowedRace.follow(page.params.race, page.signal);
  if (page.query.has("compare") && canBeCompared(race.info)) {
    const { showSideBySide } = await import("./side-by-side.js");
    return showSideBySide(page, race.info);
  }
  /** @type {View | null} */
  let shown = null;
  let showing = new AbortController();
  let leftTable = false;

  /** @returns {View | null} */
  function wanted() {
    if (race.refusal) return showGone;
    if (race.game && !leftTable) return showRacing;
    if (!race.hasBegun) return showLobby;
    const awaitsCards = race.me?.status === "playing" && !leftTable;
    return awaitsCards ? shown : showOverview;
  }

  async function update() {
    const view = wanted();
    if (!view || view === shown) return;
    shown = view;
    showing.abort();
    showing = new AbortController();
    const signal = AbortSignal.any([page.signal, showing.signal]);
    page.setLayout("document");
    await view({ ...page, signal }, race, () => {
      leftTable = true;
      update().catch(toastError);
    });
  }

  race.watch(() => update().catch(toastError), page.signal);
}

/** @param {Page} page @param {FollowedRace} race */
function showGone({ root }, race) {
  const action = linkButton("New race", "/race", { kind: "primary" });
  const title = "This race is closed";
  root.replaceChildren(
    emptyState({ icon: "flag", title, text: race.refusal, action, heading: "h1" }),
  );
}
