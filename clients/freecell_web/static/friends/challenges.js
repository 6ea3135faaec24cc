// Answering a challenge.

/** @import { Challenge } from "../connection/messages.js" */
import { connection } from "../connection/connection.js";
import { navigate } from "../shell/router.js";
import { button } from "../ui/buttons.js";
import { VARIANTS } from "../variants.js";
import { about } from "./actions.js";

/** @param {Challenge} challenge */
export const challengeInWords = ({ variant }) => `challenges you to ${VARIANTS[variant].name}`;

/** A daily is the one ranked attempt, so its lobby says that and asks again. @param {Challenge} challenge */
export function challengeAnswers({ player, race }) {
  const accept = async () => {
    const { source } = (await connection.request("race.watch", { race })).race;
    if (source !== "daily") await connection.request("race.join", { race });
    navigate(`/race/${race}`);
  };
  const decline = () => connection.request("challenge.decline", { player: player.id });
  return [
    about(player, button("Race", accept, { kind: "primary", size: "small", icon: "flag" })),
    about(player, button("Not now", decline, { size: "small" })),
  ];
}
