/** @import { Following, PlayerInfo, Playing } from "../connection/messages.js" */
/** @import { Feed } from "../play/feed.js" */
/** @import { Page } from "../shell/router.js" */
import { connection } from "../connection/connection.js";
import { subscribe } from "../connection/subscribe.js";
import { mountWatch } from "../play/watch-view.js";
import { linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { emptyState } from "../ui/states.js";
import { useStyles } from "../ui/styles.js";
import { toastError } from "../ui/toast.js";

useStyles(import.meta.url, "./crowd.css");

/** `/watch/NAME`: whatever a player is playing, from game to game. @param {Page} page */
export async function mount(page) {
  const { name } = page.params;
  const { player } = await connection.request(
    "relation",
    { name },
    { signal: page.signal, retry: true },
  );
  const note = h("p", { class: "follow-note", role: "status" });
  /** @type {Playing | null} */
  let playing = null;
  /** The game on view. It stays there between games. @type {{id: string, feed?: Feed} | undefined} */
  let shown;
  let showing = new AbortController();

  function describe() {
    const isOn = playing && shown?.feed?.game.status === "playing";
    const text = isOn ? "Following from game to game" : "Waiting for their next game";
    if (note.textContent !== text) note.textContent = text;
  }

  /** @param {string} id */
  async function show(id) {
    showing.abort();
    showing = new AbortController();
    const signal = AbortSignal.any([page.signal, showing.signal]);
    /** @type {typeof shown} */
    const next = { id };
    shown = next;
    const { game } = await connection.request("watch", { game: id }, { signal, retry: true });
    next.feed = await mountWatch({ ...page, signal }, game, { strip: note });
    next.feed.onChange(describe, signal);
    describe();
  }

  /** @param {Following} following */
  function take(following) {
    playing = following.playing;
    if (!playing && !shown) showWaiting(page, player);
    if (playing && (playing.game !== shown?.id || shown.feed?.refusal)) {
      show(playing.game).catch((error) => {
        if (error.name === "AbortError") return;
        toastError(error);
        shown = undefined;
        showWaiting(page, player);
      });
    }
    describe();
  }

  await subscribe(
    {
      start: ["follow", { player: player.id }],
      stop: ["unfollow", { player: player.id }],
      event: "following",
      isOwn: (event) => event.player.id === player.id,
    },
    take,
    page.signal,
  );
}

/** @param {Page} page @param {PlayerInfo} player */
function showWaiting({ root, setLayout, setTitle }, { name }) {
  setLayout("document");
  setTitle(`Following ${name}`);
  const state = emptyState({
    icon: "eye",
    title: `Waiting for ${name}`,
    text: "Their next game opens here as soon as it begins.",
    action: linkButton("See who is playing", "/watch"),
    heading: "h1",
  });
  fill(root, state);
}
