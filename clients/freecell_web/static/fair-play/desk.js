// The moderation page: the two queues, the log, and a way to any other game or player.

/** @import { Case, LoggedRuling, WaitingCases } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Child } from "../ui/dom.js" */
import { connection } from "../connection/connection.js";
import { replaceAddress } from "../shell/router.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { fieldWithButton, form } from "../ui/fields.js";
import { formatClock, formatDate } from "../ui/format.js";
import { loaded } from "../ui/loaded.js";
import { emptyState } from "../ui/states.js";
import { tabs } from "../ui/tabs.js";
import { caseCard } from "./case-card.js";
import { onWaiting } from "./moderation-link.js";

const PAGE = 20;

/** @type {Record<string, string>} */
const DEEDS = {
  clear: "cleared a result by",
  remove: "removed a result by",
  ban: "banned",
  unban: "lifted the ban on",
  rename: "renamed",
  dismiss: "closed the reports of",
  "rename-club": "renamed a club",
  "close-club": "closed a club",
  link: "made a sign-in link for",
  "recovery-code": "made a recovery code for",
  "add-moderator": "gave moderation to",
  "remove-moderator": "took moderation from",
  delete: "deleted",
  "reset-clock": "reset the clock",
};

/** @param {Page} page @param {WaitingCases} waiting */
export function mountDesk({ root, query, signal }, waiting) {
  /** @type {ReturnType<typeof loaded>} */
  let shown;
  const refresh = () => shown.refresh();
  const show = (/** @type {typeof shown} */ list) => (shown = list);
  const view = tabs(
    "Moderation",
    [
      { value: "results", label: "Results", render: () => show(queue("results", refresh)) },
      { value: "players", label: "Players", render: () => show(queue("players", refresh)) },
      { value: "log", label: "Log", render: () => show(log(refresh)) },
    ],
    { value: query.get("tab"), onChange: (tab) => replaceAddress(`/moderation?tab=${tab}`) },
  );
  const showCounts = (/** @type {WaitingCases} */ { results, players }) => {
    const [first, second] = view.querySelectorAll("[role=tab]");
    first.textContent = `Results (${results})`;
    second.textContent = `Players (${players})`;
  };
  onWaiting((latest) => {
    showCounts(latest);
    // A card must not move from under a finger, so new cases wait for the next ruling or tab.
    if (!shown.querySelector(".case-card")) refresh();
  }, signal);
  showCounts(waiting);
  root.classList.add("narrow");
  fill(root, h("h1", null, "Moderation"), view, lookUp(refresh));
}

/** @param {"results" | "players"} of @param {() => unknown} refresh */
function queue(of, refresh) {
  const title = of === "results" ? "No result is held or reported" : "No player is reported";
  return paged(async (offset) => {
    const fields = { of, offset, limit: PAGE };
    const { cases, total } = await connection.request("moderation.queue", fields, { retry: true });
    const cards = cases.map((one) => h("div", { class: "panel" }, caseCard(one, refresh)));
    return [total, total ? cards : emptyState({ icon: "check", title })];
  });
}

/** @param {() => unknown} refresh */
function log(refresh) {
  return paged(async (offset) => {
    const fields = { offset, limit: PAGE };
    const { rulings, total } = await connection.request("moderation.log", fields, { retry: true });
    const rows = rulings.map((ruling) => logRow(ruling, refresh));
    return [total, h("div", { class: "panel" }, h("ul", { class: "list" }, rows))];
  });
}

/** @param {LoggedRuling} ruling @param {() => unknown} refresh */
function logRow({ at_ms, action, player, name, game, note, by, by_name }, refresh) {
  const who = (/** @type {string | null} */ known) =>
    known ? h("b", null, h("bdi", null, known)) : "a deleted player";
  const open = async () => showCase(await findCase(game, player ?? ""), refresh);
  return h(
    "li",
    null,
    h(
      "div",
      { class: "ruling" },
      h(
        "p",
        null,
        by ? who(by_name) : "The operator",
        ` ${DEEDS[action] ?? action} `,
        player && who(name),
      ),
      h(
        "small",
        null,
        `${formatDate(at_ms)}, ${formatClock(at_ms)}`,
        note && [" · ", h("bdi", null, note)],
      ),
    ),
    name && button("Open", open, { size: "small" }),
  );
}

/** A list with buttons for its older and newer pages. @param {(offset: number) => Promise<[total: number, content: Child]>} read */
function paged(read) {
  let offset = 0;
  const turn = (/** @type {string} */ label, /** @type {number} */ by) =>
    button(label, async () => {
      offset += by;
      await list.refresh();
      list.scrollIntoView();
    });
  /** @returns {Promise<Child>} */
  const render = async () => {
    const [total, content] = await read(offset);
    if (offset && offset >= total) {
      offset -= PAGE;
      return render();
    }
    const turns = [
      offset > 0 && turn("Newer", -PAGE),
      offset + PAGE < total && turn("Older", PAGE),
    ];
    return h("div", { class: "stack" }, content, total > PAGE && h("div", { class: "row" }, turns));
  };
  /** @type {ReturnType<typeof loaded>} */
  const list = loaded(render);
  return list;
}

/** @param {() => unknown} refresh */
function lookUp(refresh) {
  const input = h("input", { name: "wanted", required: true, autocomplete: "off", maxlength: 200 });
  const label = "Look up a player’s name or a game’s link";
  const find = async (/** @type {Record<string, string>} */ { wanted }) => {
    const game = wanted.match(/\/(?:game|moderation)\/(\w+)/)?.[1] ?? null;
    showCase(await findCase(game, wanted.trim()), refresh);
  };
  return form(find, fieldWithButton(label, input, button("Find", null)));
}

/** @param {string | null} game @param {string} player if there is no game */
function findCase(game, player) {
  return game
    ? connection.request("moderation.result", { game }, { retry: true })
    : connection.request("moderation.player", { player }, { retry: true });
}

/** @param {Case} found @param {() => unknown} refresh */
function showCase(found, refresh) {
  const content = h("div");
  const show = (/** @type {Case} */ latest) => {
    fill(content, caseCard(latest, show));
    if (latest !== found) refresh();
  };
  show(found);
  openDialog({ title: found.result ? "Result" : "Player", content, wide: true });
}
