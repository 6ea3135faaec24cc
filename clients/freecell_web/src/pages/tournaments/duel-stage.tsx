// The head of a duel's page: whose turn it is, and then who won.

import { formatList, formatNumber, isolate } from "#i18n/format.ts";
import type { Entrant, TournamentInfo } from "#messages";
import { isMe } from "#state/me.ts";
import { duelScore, duels } from "#state/tournaments/duels.ts";
import { change, ownRow } from "#state/tournaments/tournament.ts";
import { localTime, tournamentPath } from "#state/tournaments/words.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { confirmDialog } from "#ui/dialog.tsx";
import { useTitle } from "#ui/page.tsx";
import { RematchButton } from "#widgets/duels/duel-button.tsx";
import { runningScore } from "#widgets/duels/duels-panel.tsx";
import { t } from "#words";
import { Felt, PlayButton, type Shown } from "./stage.tsx";

export const opponentIn = (info: TournamentInfo) =>
  ownRow(info) && info.standings.find(({ player }) => !isMe(player));

export const hasToPlay = ({ results, withdrawn }: Entrant) =>
  !withdrawn && results.some((result) => !result || result.status === "playing");

export function duelTitle(info: TournamentInfo) {
  const other = opponentIn(info);
  if (other) return t`Duel with ${{ name: isolate(other.name) }}`;
  const names = formatList(info.standings.map(({ name }) => isolate(name)).sort());
  return info.standings.length === 2 ? t`A duel between ${names}` : t`Duel`;
}

export function DuelStage({ info, own }: Shown) {
  const [row, other, title] = [ownRow(info), opponentIn(info), duelTitle(info)];
  const isOver = info.state === "finished" || info.cancelled;
  useTitle(title);
  return (
    <Felt info={info} title={title} headline={duelHeadline(info)}>
      {row && !isOver && hasToPlay(row) && <PlayButton info={info} own={own} />}
      {!isOver && <small>{t`Open until ${{ time: localTime(info.ends_ms ?? 0) }}`}</small>}
      {other && <Score against={other.player} />}
      <div class="row">
        {other && isOver && !info.next && <RematchButton duel={info.id} kind="gold" />}
        {other && info.next && (
          <LinkButton label={t`Go to the rematch`} href={tournamentPath(info.next)} kind="gold" />
        )}
        {row && other && !isOver && <WayOut info={info} row={row} other={other} />}
      </div>
    </Felt>
  );
}

export function duelHeadline(info: TournamentInfo) {
  const [row, other, [first, second]] = [ownRow(info), opponentIn(info), info.standings];
  if (info.cause === "declined") return t`This duel was declined, and counts for nobody.`;
  if (info.cause === "unplayed") return t`One of the two never began, so it counts for nobody.`;
  if (info.cancelled || !second) return t`This duel was called off, and counts for nobody.`;
  if (info.state === "finished") {
    if (info.held) return t`A result waits for a moderator`;
    const [most, least] = [first, second].map(({ points }) => formatNumber(points));
    if (first.rank === second.rank) return t`A draw.`;
    const name = isolate(first.name);
    if (most === least) return first === row ? t`You won on time.` : t`${name} won on time.`;
    return first === row ? t`You won, ${most} to ${least}.` : t`${name} won, ${most} to ${least}.`;
  }
  if (!row || !other) return t`It is being played.`;
  const name = isolate(other.name);
  if (!hasToPlay(row)) return hasToPlay(other) ? t`It is ${name}’s turn.` : t`Finished`;
  return hasToPlay(other) ? t`It is your turn.` : t`${name} has played. It is your turn.`;
}

function Score({ against }: { against: string }) {
  const score = duels.value && duelScore(against).value;
  return !!score && score.won + score.lost + score.drawn > 0 && <p>{runningScore(score)}</p>;
}

function WayOut({ info, row, other }: { info: TournamentInfo; row: Entrant; other: Entrant }) {
  const isChallenger = row.player === info.host;
  const isBound = row.results.some(Boolean) || (isChallenger && other.results.some(Boolean));
  if (isBound && !hasToPlay(row)) return null;
  const label = isBound ? t`Give up` : isChallenger ? t`Call it off` : t`Decline`;
  const leave = async () => {
    const text = isBound
      ? t`You score nothing for the deals that you have not finished.`
      : t`It will count for nobody.`;
    const question = { title: t`Leave this duel?`, text, confirm: label, danger: true };
    if (await confirmDialog(question)) await change(info.id, "tournament.leave");
  };
  return <Button label={label} onClick={leave} kind="quiet" />;
}
