import { computed } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import { setting } from "#storage/setting.ts";

/** The visitor. Null only on a first visit, until the server has answered. */
export const me = computed(() => connection.player.value);

const myId = computed(() => me.value?.id);

export const isMe = (player: string | null | undefined) => !!player && player === myId.value;

export const isModerator = computed(() => connection.welcome.value?.moderator ?? false);

/** Whether the visitor has opened a game, or has dismissed the newcomer's offer. */
export const welcomed = setting("welcomed", false);
