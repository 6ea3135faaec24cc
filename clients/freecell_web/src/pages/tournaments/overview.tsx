// A tournament seen whole: before its start, while it runs, and after its finish.

import { useLayoutEffect } from "preact/hooks";
import { isolate } from "#i18n/format.ts";
import type { TournamentInfo } from "#messages";
import { isMe } from "#state/me.ts";
import { isEntrant } from "#state/tournaments/tournament.ts";
import { tournamentPath } from "#state/tournaments/words.ts";
import { Page } from "#ui/page.tsx";
import { PushOffer } from "#widgets/inbox/push-offer.tsx";
import { ScreenLink } from "#widgets/races/parts.tsx";
import { t } from "#words";
import { DuelStage, hasToPlay, opponentIn } from "./duel-stage.tsx";
import { Hosting } from "./hosting.tsx";
import { Deals } from "./results.tsx";
import { PresentRound } from "./round.tsx";
import { type Shown, Stage } from "./stage.tsx";
import { Standings } from "./standings.tsx";

export function Overview({ info, own }: Shown) {
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const question = pushQuestion(info);
  const round = info.phase === "playing" && info.rounds.at(-1);
  return (
    <Page>
      <div class="split tournament">
        <div class="stack">
          {info.against ? <DuelStage info={info} own={own} /> : <Stage info={info} own={own} />}
          {question && <PushOffer question={question} />}
          {!info.against && <Hosting info={info} />}
          {!info.against && <ScreenLink path={tournamentPath(info.id)} />}
        </div>
        <div class="stack">
          {round && <PresentRound key={round.race} round={round} number={info.rounds.length} />}
          <Standings info={info} />
          <Deals info={info} />
        </div>
      </div>
    </Page>
  );
}

/** Empty unless the visitor now waits for something that a push would tell them of. */
function pushQuestion(info: TournamentInfo) {
  const other = info.against && info.state === "running" && opponentIn(info);
  if (other && isMe(info.host) && hasToPlay(other)) {
    return t`Get a notification when ${{ name: isolate(other.name) }} has played?`;
  }
  const awaitsStart = info.state === "waiting" && info.starts_ms && isEntrant(info);
  return awaitsStart ? t`Get a notification when it is about to start?` : "";
}
