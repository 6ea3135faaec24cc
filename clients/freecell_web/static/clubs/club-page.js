/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { replaceAddress } from "../shell/router.js";
import { clubTournamentsPanel } from "../tournaments/panels.js";
import { linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { emptyState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { tabs } from "../ui/tabs.js";
import { banner } from "./banner.js";
import { dayPanel } from "./day.js";
import { FollowedClub } from "./followed-club.js";
import { firstInvitation } from "./inviting.js";
import { membersPanel } from "./members.js";
import { pastWeeks } from "./past-weeks.js";
import { settingsPanels } from "./settings.js";
import { weekPanel } from "./week.js";

useStyles(import.meta.url, "./club.css");

/** `/club/ID`, which may name a `day`, a `week` and a `tab`. @param {Page} page */
export async function mount({ root, params, query, signal, setTitle }) {
  const showClosed = () => fill(root, closedState());
  const club = await FollowedClub.follow(params.club, showClosed, signal);
  club.watch(() => setTitle(club.info.name));

  /** @param {string} name */
  const remember = (name) => (/** @type {string | null} */ value) => {
    if (value) query.set(name, value);
    else query.delete(name);
    replaceAddress(location.pathname + (query.size ? `?${query}` : ""));
  };
  const day = dayPanel(club, query.get("day"), remember("day"));
  const week = weekPanel(club, query.get("week"), remember("week"));
  const past = pastWeeks(club, week.show);
  const league = h(
    "div",
    { class: "club-league" },
    h("div", { class: "stack" }, past.news, firstInvitation(club), day),
    h("div", { class: "stack" }, week, clubTournamentsPanel(club), past.list),
  );
  const [members, settings] = [membersPanel(club), settingsPanels(club)];
  const items = [
    { value: "league", label: "League", render: () => league },
    { value: "members", label: "Members", render: members.open },
    { value: "settings", label: "Settings", render: () => settings },
  ];
  const onChange = (/** @type {string} */ tab) => remember("tab")(tab === "league" ? null : tab);
  const body = h("div");
  let shown = 0;
  club.watch(() => {
    const offered = club.role || connection.welcome?.moderator ? items : items.slice(0, -1);
    if (offered.length === shown) return;
    shown = offered.length;
    fill(body, tabs("Club", offered, { value: query.get("tab"), onChange }));
  });
  fill(root, banner(club), body);
  // The router scrolls when this returns, so the page must have its height by then.
  await Promise.all([day.drawn, week.drawn]);
  const isSharedWeek = query.has("week") && !query.has("day") && !history.state?.scrollY;
  if (isSharedWeek) setTimeout(() => week.scrollIntoView({ block: "nearest" }));
}

function closedState() {
  const action = linkButton("Your clubs", "/club", { kind: "primary" });
  return emptyState({ icon: "club", title: "This club has been closed", action, heading: "h1" });
}
