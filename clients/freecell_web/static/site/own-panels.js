// What a player has going, for the home page: games, races, clubs and tournaments.

/** @import { OwnClub } from "../connection/messages.js" */
import { clubList } from "../clubs/own-clubs.js";
import { connection } from "../connection/connection.js";
import { ownRace } from "../races/own-race.js";
import { fetchTournaments, tournamentList } from "../tournaments/lists.js";
import { h } from "../ui/dom.js";
import { section } from "../ui/section.js";

const SHOWN = 4;
const MOST_CLUBS_ASKED = 5;

/** Only those that have something in them. @param {OwnClub[]} clubs @param {AbortSignal} signal */
export async function ownPanels(clubs, signal) {
  const [{ races }, tournaments, warnings] = await Promise.all([
    connection.request("races.open", {}, { signal, retry: true }),
    unfinishedTournaments(clubs, signal),
    Promise.all(clubs.map((club) => webhookWarning(club, signal))),
  ]);
  /** @param {string} title @param {import("../ui/dom.js").Child} content @param {string} href */
  const panel = (title, content, href) =>
    section(title, content, { panel: true, more: { label: "See all", href } });
  const raceList = h("ul", { class: "list" }, races.slice(0, SHOWN).map(ownRace));
  return [
    races.length > 0 && panel("Your races", raceList, "/race"),
    clubs.length > 0 && panel("Your clubs", [warnings, clubList(clubs)], "/club"),
    tournaments.length > 0 && panel("Tournaments", tournamentList(tournaments), "/race"),
  ];
}

/** The player's own, then their clubs'. @param {OwnClub[]} clubs @param {AbortSignal} signal */
async function unfinishedTournaments(clubs, signal) {
  const ofClubs = clubs.slice(0, MOST_CLUBS_ASKED).map(({ id }) => ({ club: id }));
  const whose = [{ player: connection.player?.id }, ...ofClubs];
  const lists = await Promise.all(whose.map((one) => fetchTournaments(one, signal)));
  const byId = new Map(lists.flat().map((one) => [one.id, one]));
  return [...byId.values()].filter(({ state }) => state !== "finished").slice(0, SHOWN);
}

/** @param {OwnClub} club @param {AbortSignal} signal */
async function webhookWarning({ id, name, role }, signal) {
  if (role !== "organiser") return null;
  const reply = await connection.request("club.webhook", { club: id }, { signal, retry: true });
  if (!reply.webhook?.problem) return null;
  const link = h("a", { href: `/club/${id}?tab=settings` }, "See why");
  return h("p", { class: "notice" }, "Posts for ", h("bdi", null, name), " are failing. ", link);
}
