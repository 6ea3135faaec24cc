// The racer's own table, and what the race tells them there.

import { connection } from "#connection/connection.ts";
import type { GameInfo, RaceInfo } from "#messages";
import { isWon } from "#rules/board.ts";
import { isLastOneIn } from "#state/races/order.ts";
import { ownRacer } from "#state/races/race.ts";
import { awaySeconds, timedOutInWords } from "#state/races/words.ts";
import { Button } from "#ui/button.tsx";
import { Play, type Referee } from "#widgets/play/play.tsx";
import { TimeLeft } from "#widgets/races/parts.tsx";
import { Standings } from "#widgets/races/standings.tsx";
import { type Chatter, ReactionBubbles, ReactionMenu } from "#widgets/reactions.tsx";
import { plural, t } from "#words";
import { HeadToHead, NextRace, Outcome } from "./outcome.tsx";

interface Props {
  info: RaceInfo;
  game: GameInfo;
  chatter: Chatter;
  /** Goes to the overview. */
  leave: () => void;
}

export function Racing({ info, game, chatter, leave }: Props) {
  const side = (
    <div class="race-side">
      <Standings info={info} />
      <div class="race-side-tools">
        <TimeLeft info={info} />
        <ReactionMenu chatter={chatter} />
      </div>
      <ReactionBubbles chatter={chatter} />
    </div>
  );
  const result = (
    <div class="race-ending stack">
      <Outcome info={info} />
      {(info.racers.length === 2 || info.instant) && <HeadToHead info={info} />}
      <div class="row">
        <NextRace info={info} />
        {info.state === "finished" || info.instant ? (
          <Button label={t`Results`} onClick={leave} />
        ) : (
          <Button label={t`Watch the others`} onClick={leave} kind="gold" />
        )}
      </div>
    </div>
  );
  return <Play game={game} side={side} result={result} referee={refereeOf(info)} />;
}

function refereeOf(info: RaceInfo): Referee {
  const [me, seconds] = [ownRacer(info), awaySeconds(info)];
  const isTheirs = isLastOneIn(info, me);
  return {
    notice({ board, live, unsent }) {
      if (connection.status.value !== "online") {
        if (!info.rated) return "";
        if (unsent && isWon(board)) {
          return plural(seconds, {
            one: "All cards are home. Your win counts only if you are offline for less than # second.",
            other:
              "All cards are home. Your win counts only if you are offline for less than # seconds.",
          });
        }
        if (!live) return "";
        return plural(seconds, {
          one: "Reconnecting. Play on, but # second offline ends your rated game.",
          other: "Reconnecting. Play on, but # seconds offline end your rated game.",
        });
      }
      if (live && info.state === "finished") {
        return t`The race ended while you were away. Your attempt at the daily goes on.`;
      }
      if (!live || !isTheirs) return "";
      return info.rated
        ? t`Your opponent has left. The race is yours, even if you stop now.`
        : t`Nobody else is racing. The race is yours unless you give up.`;
    },
    givingUp() {
      if (info.state === "finished") return t`Your place in the race stays as it is.`;
      if (info.rated && isTheirs) return t`The race stays yours, since your opponent left first.`;
      const isAway = info.racers.some(
        (one) => one !== me && one.status === "playing" && !one.connected,
      );
      return info.rated && isAway
        ? t`Your opponent is offline. You lose if they come back in time, and win if they do not.`
        : t`You will be placed last in this race.`;
    },
    forcedEnd: () =>
      me?.timed_out ? { heading: t`Offline for too long`, cause: timedOutInWords(info) } : null,
  };
}
