// The tournaments that other pages list, kept fresh while they are in view.

/** @import { ListedTournament } from "../connection/messages.js" */
/** @import { FollowedClub } from "../clubs/followed-club.js" */
import { connection } from "../connection/connection.js";
import { every } from "../shell/timers.js";
import { withVariant } from "../site/variant-text.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { loaded } from "../ui/loaded.js";
import { fetchTournaments, tournamentList } from "./lists.js";

const REFRESH_MS = 15_000;

/** For `/race`: the player's own, and the public ones. @param {AbortSignal} signal */
export function tournamentsPanel(signal) {
  const read = async () => {
    await connection.ready();
    const [own, listed] = await Promise.all([
      fetchTournaments({ player: connection.player?.id }, signal),
      fetchTournaments({}, signal),
    ]);
    return { Yours: own, ...byState(listed.filter(({ id }) => !own.some((one) => one.id === id))) };
  };
  return panel(read, linkButton("New tournament", "/tournament", { icon: "trophy" }), signal);
}

/** @param {FollowedClub} club */
export function clubTournamentsPanel(club) {
  const { id, variant } = club.info;
  const address = new URL(withVariant("/tournament", variant), location.href);
  address.searchParams.set("club", id);
  const create = linkButton("New tournament", address.pathname + address.search, { size: "small" });
  club.watch(() => {
    create.hidden = !club.role;
  });
  const read = async () => byState(await fetchTournaments({ club: id }, club.signal));
  return panel(read, create, club.signal);
}

/** @param {ListedTournament[]} tournaments */
function byState(tournaments) {
  const that = (/** @type {string} */ are) => tournaments.filter(({ state }) => state === are);
  return {
    "Running now": that("running"),
    Coming: that("waiting"),
    "Lately finished": that("finished"),
  };
}

/** @param {() => Promise<Record<string, ListedTournament[]>>} read By heading. @param {HTMLElement} create @param {AbortSignal} signal */
function panel(read, create, signal) {
  const lists = loaded(async () => {
    const groups = Object.entries(await read())
      .filter(([, found]) => found.length)
      .map(([title, found]) =>
        h("div", null, h("h3", { class: "eyebrow" }, title), tournamentList(found)),
      );
    return groups.length
      ? h("div", { class: "columns" }, groups)
      : h("p", { class: "muted" }, "Several deals and one total, played live or over days.");
  });
  const isSeen = () => lists.isConnected && !document.hidden && connection.status === "online";
  every(REFRESH_MS, () => isSeen() && lists.refresh(), signal);
  const head = h("div", { class: "row spread" }, h("h2", null, "Tournaments"), create);
  return h("section", { class: "panel stack" }, head, lists);
}
