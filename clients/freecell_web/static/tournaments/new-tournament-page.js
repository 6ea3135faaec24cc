/** @import { Page } from "../shell/router.js" */
import { connection, requestKey } from "../connection/connection.js";
import { gameSelector } from "../play/selector.js";
import { TIME_LIMITS } from "../races/words.js";
import { navigate } from "../shell/router.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { field, form, segmented, select, toggle } from "../ui/fields.js";
import { useStyles } from "../ui/styles.js";
import { tournamentPath } from "./words.js";

useStyles(import.meta.url, "./tournament.css");

const HOUR_MS = 3_600_000;
const FORMATS = [
  { value: "live", label: "Live" },
  { value: "anytime", label: "Any time" },
];
const ABOUT = {
  live: "Up to 100 play together. Each deal is a race, and the next follows by itself.",
  anytime: "Up to 1,000 play when it suits them: each deal once, in order.",
};

/** `/tournament`: make one. `?club=ID` makes it a club's. @param {Page} page */
export function mount({ root, query, signal, setTitle }) {
  setTitle("New tournament");
  const club = query.get("club");
  /** @type {"live" | "anytime"} */
  let format = "live";
  const chosen = { isSet: false, public: false, weekly: false, open_boards: true, plays: true };
  const nextHour = new Date(connection.now() + HOUR_MS).setMinutes(0, 0, 0);
  const name = h("input", { maxlength: 40, autocomplete: "off", placeholder: "Friday cup" });
  const deals = h("input", { type: "number", min: 1, max: 20, value: 5, required: true });
  const selector = gameSelector({ variant: query.get("variant") });
  const limit = select(TIME_LIMITS, `${10 * 60_000}`);
  const [starts, ends] = [nextHour, nextHour + 24 * HOUR_MS].map(timeInput);
  const about = h("p", { class: "muted" });

  /** @param {string} label @param {keyof typeof chosen} key @param {string} [help] */
  const choice = (label, key, help) =>
    toggle(
      label,
      chosen[key],
      (on) => {
        chosen[key] = on;
        arrange();
      },
      help,
    );
  const parts = {
    limit: field("Each round", limit),
    starts: field("Starts, in your time", starts),
    ends: field("Closes, in your time", ends),
    weekly: choice(
      "Repeat every week",
      "weekly",
      "For organisers. Cancelling one ends the series.",
    ),
    boards: choice(
      "Watchers see the cards",
      "open_boards",
      "The big screen needs this for its boards. An entrant could then look in a second window.",
    ),
  };

  function arrange() {
    about.textContent = ABOUT[format];
    const isLive = format === "live";
    parts.limit.hidden = parts.boards.hidden = !isLive;
    starts.disabled = parts.starts.hidden = !chosen.isSet;
    ends.disabled = parts.ends.hidden = isLive;
    parts.weekly.hidden = !club || (isLive && !chosen.isSet);
  }

  async function create() {
    const fields = {
      format,
      deals: deals.valueAsNumber,
      name: name.value.trim() || null,
      ...selector.selection(),
      club,
      public: chosen.public,
      starts_ms: starts.disabled ? null : new Date(starts.value).getTime(),
      ends_ms: ends.disabled ? null : new Date(ends.value).getTime(),
      limit_ms: Number(limit.value),
      open_boards: chosen.open_boards,
      weekly: chosen.weekly && !parts.weekly.hidden,
      zone: chosen.weekly ? Intl.DateTimeFormat().resolvedOptions().timeZone : null,
      key: requestKey(),
    };
    const options = { signal, retry: true };
    const { id } = (await connection.request("tournament.create", fields, options)).tournament;
    if (chosen.plays) await connection.request("tournament.join", { tournament: id }, options);
    navigate(tournamentPath(id), { replace: true });
  }

  /** @param {string} value */
  function chooseFormat(value) {
    format = value === "live" ? "live" : "anytime";
    arrange();
  }

  arrange();
  const pairs = (/** @type {HTMLElement[]} */ ...fields) =>
    h("div", { class: "tournament-fields" }, fields);
  const sheet = form(
    create,
    segmented("Format", FORMATS, format, chooseFormat),
    about,
    field("Name", name),
    selector.element,
    pairs(field("Deals", deals), parts.limit),
    choice(
      "Start at a set time",
      "isSet",
      "Otherwise live waits for you, and any time opens at once.",
    ),
    parts.starts,
    parts.ends,
    parts.weekly,
    !club && choice("List it publicly", "public", "Otherwise it is for those who have its link."),
    parts.boards,
    choice("I play too", "plays"),
    button("Create the tournament", null, { kind: "primary", icon: "trophy" }),
  );
  sheet.classList.add("panel");
  root.classList.add("narrow");
  fill(root, h("h1", null, club ? "New club tournament" : "New tournament"), sheet);
}

/** @param {number} ms */
function timeInput(ms) {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000);
  const value = local.toISOString().slice(0, "YYYY-MM-DDTHH:MM".length);
  return h("input", { type: "datetime-local", value, required: true });
}
