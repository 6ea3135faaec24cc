/** @import { FriendList, Notices } from "../connection/messages.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Child } from "../ui/dom.js" */
import { connection } from "../connection/connection.js";
import { fill, h } from "../ui/dom.js";
import { refill } from "../ui/refill.js";
import { section } from "../ui/section.js";
import { emptyState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { answerButtons, changeButton, isPrivateServer, moreButton } from "./actions.js";
import { addByName, shareLinkButton } from "./adding.js";
import { challengeAnswers, challengeInWords } from "./challenges.js";
import { friendRow, watchFriends } from "./friend-list.js";
import { watchNotices } from "./notices.js";
import { privacyChoice } from "./privacy.js";
import { peopleList, personRow } from "./rows.js";

useStyles(import.meta.url, "./friends.css");

/** `/friends`. @param {Page} page */
export async function mount({ root, signal, setTitle }) {
  setTitle("Friends");
  await connection.ready();
  const friends = h("div");
  const waiting = optionalList("Waiting for you");
  const outgoing = optionalList("Requests sent");
  const blocked = optionalList("Blocked");
  const privacy = privacyChoice("everyone");

  /** @param {FriendList} list */
  function show(list) {
    const rows = list.friends.map((friend) => friendRow(friend, moreButton(friend, true)));
    refill(friends, rows.length ? peopleList(rows) : nobodyYet());
    outgoing.show(
      list.outgoing.map((one) => personRow(one, "", changeButton("Cancel request", one))),
    );
    blocked.show(list.blocked.map((one) => personRow(one, "", changeButton("Unblock", one))));
    privacy.show(list.privacy);
  }

  watchNotices((notices) => waiting.show(noticeRows(notices)), signal);
  await watchFriends(show, signal);
  const privacyNote =
    "Clubmates count as friends here. Your results stay public, and so do your ranked dailies once their day has closed.";
  fill(
    root,
    h(
      "div",
      { class: "row spread" },
      h("h1", null, "Friends"),
      h("a", { class: "more-link", href: "/watch" }, "Live now"),
    ),
    h(
      "div",
      { class: "friends-columns" },
      h(
        "div",
        { class: "stack" },
        waiting,
        section("Your friends", friends, { panel: true }),
        outgoing,
      ),
      h(
        "div",
        { class: "stack" },
        section("Add a friend", waysToAdd(), { panel: true }),
        section("Who may watch you", [privacy, h("small", null, privacyNote)], { panel: true }),
        blocked,
      ),
    ),
  );
}

/** A section that is there only while it has rows. @param {string} title */
function optionalList(title) {
  const list = peopleList([]);
  const element = section(title, list, { panel: true });
  const show = (/** @type {Child[]} */ rows) => {
    refill(list, rows);
    element.hidden = !rows.length;
  };
  return Object.assign(element, { show });
}

/** @param {Notices} notices */
function noticeRows({ challenges, incoming }) {
  return [
    ...challenges.map((one) => personRow(one.player, challengeInWords(one), challengeAnswers(one))),
    ...incoming.map((one) =>
      personRow(one, "wants to be friends", [answerButtons(one), moreButton(one, false)]),
    ),
  ];
}

function waysToAdd() {
  if (isPrivateServer()) {
    return [h("p", null, "On this server every member is your friend."), shareLinkButton()];
  }
  const ownName = h("b", null, h("bdi", null, connection.player?.name));
  return [addByName(), shareLinkButton(), h("small", null, "Others find you as ", ownName, ".")];
}

function nobodyYet() {
  return emptyState({
    icon: "friends",
    title: "Better with friends",
    text: "See when they are playing, watch them, race them, and compare your times on the daily.",
  });
}
