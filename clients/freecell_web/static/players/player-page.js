/** @import { Profile, Statistics } from "../connection/messages.js" */
/** @import { Subject } from "../statistics/lists.js" */
import { connection } from "../connection/connection.js";
import { relationButtons } from "../friends/relation.js";
import { replaceAddress, showPage } from "../shell/router.js";
import { fetchDaily, whenDayEnds } from "../site/today.js";
import { figures } from "../statistics/figures.js";
import { pastGames, wonDeals } from "../statistics/lists.js";
import { ratingPlot } from "../statistics/rating-plot.js";
import { trends } from "../statistics/trends.js";
import { fetchTournaments, tournamentList } from "../tournaments/lists.js";
import { linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { section } from "../ui/section.js";
import { emptyState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { tabs } from "../ui/tabs.js";
import { VARIANTS } from "../variants.js";

useStyles(import.meta.url, "../statistics/profile.css");

/** @param {import("../shell/router.js").Page} page */
export async function mount(page) {
  const { signal } = page;
  const request = { name: page.params.name };
  /** @type {Profile} */
  const profile = await connection.request("profile", request, { signal, retry: true });
  const { name, statistics } = profile;
  const isOwn = profile.player === connection.player?.id;
  page.setTitle(name);

  const usual = Object.values(VARIANTS).map(({ key, name: label }) => {
    const played = statistics.find((one) => one.variant === key);
    const subject = { name, variant: key, cells: null };
    return { value: key, label, render: () => gamePanel(subject, played, isOwn, signal) };
  });
  const fewerCells = profile.fewer_cells.map((played) => {
    const { variant, cells } = played;
    return {
      value: `${variant}-${cells}`,
      label: cells ? counted(cells, "cell") : "No cells",
      render: () => gamePanel({ name, variant, cells }, played, isOwn, signal),
    };
  });
  const variants = [...usual, ...fewerCells];
  const chosen = page.query.get("variant") ?? statistics[0]?.variant ?? fewerCells[0]?.value;
  const onChange = (/** @type {string} */ variant) =>
    replaceAddress(`${location.pathname}?variant=${variant}`);
  fill(
    page.root,
    h(
      "div",
      { class: "row spread" },
      h(
        "div",
        { class: "row profile-name" },
        h("h1", null, h("bdi", null, name)),
        profile.bot && h("span", { class: "badge" }, "bot"),
        profile.banned && h("span", { class: "badge bad" }, "banned"),
      ),
      isOwn
        ? linkButton("Your account", "/account", { icon: "user" })
        : await relationButtons(profile.player, signal),
    ),
    statistics.length + fewerCells.length > 0
      ? tabs("Games", variants, { value: chosen, onChange })
      : nothingPlayed(profile, isOwn),
  );
  if (statistics.some((one) => one.daily_streak))
    whenDayEnds(await fetchDaily(VARIANTS.freecell, signal), showPage, signal);
  const tournaments = await fetchTournaments({ player: profile.player }, signal);
  const played = tournaments.filter(({ placing }) => placing);
  if (played.length)
    page.root.append(section("Tournaments", tournamentList(played), { panel: true }));
}

/** @param {Subject} subject @param {Statistics | undefined} statistics @param {boolean} isOwn @param {AbortSignal} signal */
function gamePanel(subject, statistics, isOwn, signal) {
  const games = section("Recent games", pastGames(subject, isOwn, signal), { panel: true });
  if (!statistics) return games; // which can hold pasted positions, though they count for nothing
  const { from, list } = wonDeals(subject, signal);
  const deals = h(
    "section",
    { class: "stack panel profile-deals" },
    h("div", { class: "row spread" }, h("h2", null, "Deals won"), from),
    list,
  );
  const { ratings } = statistics;
  const rating = ratings.length > 1 && section("Rating", ratingPlot(ratings), { panel: true });
  return h(
    "div",
    { class: "stack" },
    figures(statistics),
    statistics.held > 0 &&
      h("p", { class: "muted" }, `Not counted yet: ${counted(statistics.held, "held win")}.`),
    section(isOwn ? "Am I improving?" : "Over the months", trends(subject, isOwn, signal), {
      panel: true,
    }),
    h(
      "div",
      { class: "columns profile-columns" },
      games,
      h("div", { class: "stack" }, rating, deals),
    ),
  );
}

/** @param {Profile} profile @param {boolean} isOwn */
function nothingPlayed({ banned }, isOwn) {
  if (banned) return emptyState({ icon: "lock", title: "This player’s results are not shown" });
  const action = isOwn && linkButton("Play today’s deal", "/daily", { kind: "primary" });
  return emptyState({ icon: "cards", title: "No games yet", action });
}
