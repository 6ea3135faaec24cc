// Answering a challenge, and going back to a lobby in which someone waits.

import { connection } from "#connection/connection.ts";
import type { Challenge, RacerInfo, WaitingRace } from "#messages";
import { isMe } from "#state/me.ts";
import { gradeName, rulesName } from "#state/variants.ts";
import { navigate } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { confirmDialog } from "#ui/dialog.tsx";
import { t } from "#words";
import { about } from "./actions.tsx";

const GO = { kind: "primary", size: "small", icon: "flag" } as const;

/** To stand under the challenger's name. */
export function challengeNote(challenge: Challenge) {
  const game = rulesName(challenge);
  if (challenge.daily)
    return t`Challenges you to today’s ${game} daily, as your one ranked attempt`;
  if (!challenge.grade) return t`Challenges you to ${game}`;
  return t`Challenges you to ${game} (${{ grade: gradeName(challenge.grade) }})`;
}

export function ChallengeAnswers({ challenge: { player, race, daily } }: { challenge: Challenge }) {
  // A daily is the one ranked attempt, so its lobby asks once more.
  const accept = () => goToRace(race, { join: !daily });
  const decline = () => connection.request("challenge.decline", { player: player.id });
  const label = t({ message: "Race", context: "accept a challenge" });
  return (
    <>
      <Button {...about(label, player)} {...GO} act={`answer:${race}`} onClick={accept} />
      <Button
        {...about(t`Not now`, player)}
        size="small"
        act={`answer:${race}`}
        onClick={decline}
      />
    </>
  );
}

export const LobbyAnswer = ({ lobby: { player, race } }: { lobby: WaitingRace }) => (
  <Button
    {...about(t`Go to the race`, player)}
    {...GO}
    onClick={() => goToRace(race, { join: false })}
  />
);

/** It asks first if that means leaving a rated race. */
async function goToRace(id: string, { join }: { join: boolean }) {
  const { races } = await connection.request("races.open");
  const rated = races.find(
    (race) =>
      race.rated && race.id !== id && race.racers.some((one) => isMe(one.player) && isRacing(one)),
  );
  if (rated) {
    const text = rated.racers.every(
      (one) => isMe(one.player) || !(isRacing(one) || one.status === "won"),
    )
      ? t`Your game there ends. That race stays yours, since your opponent left first.`
      : t`You are still in it. If you leave, you lose it, and rating with it.`;
    const question = { title: t`Leave your rated race?`, text, confirm: t`Leave`, cancel: t`Stay` };
    if (!(await confirmDialog({ ...question, danger: true }))) return;
  }
  // The new race is entered first, so that a refusal there costs nothing here.
  await connection.request(join ? "race.join" : "race.watch", { race: id });
  if (rated) await connection.request("race.leave", { race: rated.id });
  navigate(`/race/${id}`);
}

const isRacing = ({ status }: RacerInfo) => status === "waiting" || status === "playing";
