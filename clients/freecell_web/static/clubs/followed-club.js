// A club as the server last told of it. Each part of its page draws itself from this.

/** @import { ClubView } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { subscribe } from "../connection/subscribe.js";
import { channel } from "../shell/channel.js";

export class FollowedClub {
  #changes = channel();

  /** @param {ClubView} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.view = view;
    this.signal = signal;
  }

  /** Rejects if there is no such club. @param {string} id @param {() => void} onClosed @param {AbortSignal} signal */
  static async follow(id, onClosed, signal) {
    /** @type {FollowedClub | undefined} */
    let club;
    const show = (/** @type {ClubView} */ view) => {
      club ??= new FollowedClub(view, signal);
      club.#update(view);
    };
    connection.on("club.closed", (event) => event.club === id && onClosed(), signal);
    await subscribe(
      {
        start: ["club.watch", { club: id }],
        stop: ["club.unwatch", { club: id }],
        event: "club.view",
        isOwn: (view) => view.club.id === id,
        onGone: onClosed,
      },
      show,
      signal,
    );
    signal.throwIfAborted();
    return /** @type {FollowedClub} */ (club);
  }

  get info() {
    return this.view.club;
  }

  get today() {
    return this.view.today.day;
  }

  /** Undefined for a visitor who is no member. */
  get role() {
    return this.info.members.find(isOwn)?.role;
  }

  /** Calls a handler now and after each change. @param {() => void} handler */
  watch(handler) {
    this.#changes.on(handler, this.signal);
    handler();
  }

  /** Shows the reply to a change at once, ahead of its event. @param {{club: ClubView["club"]}} reply */
  changed({ club }) {
    this.#update({ ...this.view, club });
  }

  /** @param {ClubView} view */
  #update(view) {
    this.view = view;
    this.#changes.emit(null);
  }
}

/** Whether a row is the visitor's. @param {{player: string}} row */
export const isOwn = ({ player }) => player === connection.player?.id;
