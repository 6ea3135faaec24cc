// The frame that a club's day and its week share: a stepper, "Share", and a list that can be long.

/** @import { Child } from "../ui/dom.js" */
/** @import { FollowedClub } from "./followed-club.js" */
import { addDays, isDay, weekday } from "../leaderboards/days.js";
import { stepper } from "../leaderboards/stepper.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { refill } from "../ui/refill.js";
import { publicUrl, shareText } from "../ui/share.js";
import { errorState } from "../ui/states.js";
import { isOwn } from "./followed-club.js";

const FIRST_ROWS = 15;

/**
 * Gives a list's first rows and the player's own, with a button for the rest.
 * @typedef {<Row extends {player: string}>(rows: Row[]) => [Row[], Child]} Shorten
 */

/**
 * @template {{day: string, share: string}} Standings
 * @param {FollowedClub} club
 * @param {object} parts
 * @param {"day" | "week"} parts.period
 * @param {string | null} parts.asked a day from the page's address
 * @param {(day: string | null) => void} parts.onChoose gets null for the present
 * @param {() => Standings} parts.present
 * @param {(day: string) => Promise<Standings>} parts.read an earlier one
 * @param {(standings: Standings, shorten: Shorten) => Child} parts.render
 */
export function periodPanel(club, { period, asked, onChoose, present, read, render }) {
  const element = h("section", { class: "panel stack club-period" });
  /** @param {string | null} day */
  const ifPast = (day) => {
    if (!day || !isDay(day) || day >= present().day) return null;
    const later = [day, club.info.first_week].sort()[1];
    const first = period === "week" ? addDays(later, -weekday(later)) : later;
    return first < present().day ? first : null;
  };
  let chosen = ifPast(asked);
  let showsAll = false;
  let latest = 0;

  /** @type {Shorten} */
  const shorten = (rows) => {
    const kept = rows.filter((row, index) => showsAll || index < FIRST_ROWS || isOwn(row));
    const showAll = () => {
      showsAll = true;
      return draw();
    };
    const more = button(`Show all ${rows.length}`, showAll, { kind: "quiet", size: "small" });
    return [kept, kept.length < rows.length && more];
  };

  /** @param {Standings} standings */
  function content(standings) {
    const link = publicUrl(`/club/${club.info.id}?${period}=${standings.day}`);
    const share = button("Share", () => shareText(`${standings.share}\n${link}`), {
      size: "small",
      icon: "share",
    });
    share.ariaLabel = `Share the ${period}`;
    const steps = stepper(period, standings.day, club.today, choose, club.info.first_week);
    return [h("div", { class: "row spread" }, steps, share), render(standings, shorten)];
  }

  async function draw() {
    const turn = ++latest;
    const failed = (/** @type {unknown} */ error) => errorState(error, { retry: draw });
    const parts = chosen ? await read(chosen).then(content, failed) : content(present());
    if (turn === latest) refill(element, parts);
  }

  /** @param {string} day */
  function choose(day) {
    chosen = ifPast(day);
    onChoose(chosen);
    return draw();
  }

  let drawn = Promise.resolve();
  club.watch(() => {
    drawn = draw();
  });
  /** @param {string} day */
  const show = (day) => choose(day).then(() => element.scrollIntoView({ block: "nearest" }));
  return Object.assign(element, { show, drawn });
}
