import { connection } from "#connection/connection.ts";
import type { Chatter } from "#widgets/reactions.tsx";

/** A race's reactions. */
export const chatterOf = (id: string): Chatter => ({
  react: (reaction) => connection.request("race.react", { race: id, reaction }),
  onReaction: (handler, signal) =>
    connection.on(
      "race.reactions",
      (event) => event.race === id && event.reactions.forEach(handler),
      signal,
    ),
});
