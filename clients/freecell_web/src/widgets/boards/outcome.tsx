// Where the player's finished game stands: its place, the spread of times, and a line to share.

import type { ComponentChildren } from "preact";
import { formatDuration, formatNumber, ordinal } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { Entry, GameInfo, Outcome } from "#messages";
import { boardPath } from "#state/boards.ts";
import { dealPath } from "#state/games/titles.ts";
import { type FinishedGame, outcome, withLivePlace } from "#state/outcome.ts";
import { publicUrl } from "#state/site.ts";
import { rulesName, withVariant } from "#state/variants.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { ClubPlaces } from "#widgets/clubs/club-places.tsx";
import { shareText } from "#widgets/share.ts";
import { plural, Trans, t } from "#words";
import { TimeSpread } from "./histogram.tsx";
import { PlaceLine } from "./place.tsx";
import "./outcome.css";

const FEWEST_FOR_SPREAD = 3;
const FEWEST_IN_A_ROW = 3;

interface Props {
  game: FinishedGame;
  told: Outcome;
}

/** In the panel that closes a game. */
export function OutcomePanel({ game }: { game: GameInfo }) {
  const told = outcome(game.id).value;
  if (!told) return null;
  return game.ranked ? (
    <OutcomeView game={game} told={told} />
  ) : (
    <LatePlace game={game} told={told} />
  );
}

/** In a replay: why one's own result does not count, if it does not. */
export function OwnStanding({ game }: { game: GameInfo }) {
  const told = outcome(game.id).value;
  return told ? <StandingNotice told={told} /> : null;
}

/** `instead` stands where there is nothing to say. */
export function OutcomeView({ game, told, instead }: Props & { instead?: ComponentChildren }) {
  const now = withLivePlace(game, told);
  const { own, total, histogram } = now;
  const feats = featsOf(now);
  if (now.standing === "counted" && !total && !feats.length) return <>{instead}</>;
  const remarks = remarksOn(now);
  const isPlaced = own?.game === game.id;
  const share = () => own && shareText(shareLine(game, now, own));
  return (
    <div class="outcome">
      <StandingNotice told={now} />
      <PlaceLine board={now} on={game.race ? (game.day ? "daily" : "deal") : undefined} />
      {!game.race && total >= FEWEST_FOR_SPREAD && histogram && (
        <TimeSpread of={histogram} ownMs={own?.elapsed_ms} />
      )}
      {feats.length > 0 && (
        <p class="row feats">
          {feats.map((feat) => (
            <span class="badge gold">{feat}</span>
          ))}
        </p>
      )}
      {remarks && <p class="muted">{remarks}</p>}
      {game.day && isPlaced && <ClubPlaces variant={game.variant} day={game.day} />}
      <div class="row">
        {isPlaced && <Button label={t`Share`} onClick={share} icon="share" size="small" />}
        {now.board && <BoardLink game={game} told={now} />}
      </div>
    </div>
  );
}

function StandingNotice({ told }: { told: Pick<Outcome, "standing" | "reason_text"> }) {
  if (told.standing === "counted") return null;
  return (
    <p class="notice" role="status">
      <strong>
        {told.standing === "held"
          ? t`This result is held off the leaderboards until a moderator has seen it.`
          : t`This result was removed from the leaderboards.`}
      </strong>{" "}
      {told.reason_text && say(told.reason_text)}
    </p>
  );
}

/** For a daily that was won on a later day. */
function LatePlace({ game, told }: Props) {
  const { would_be, histogram } = told;
  if (!would_be || would_be.total === 1) return null;
  const [place, total] = [<b>{ordinal(would_be.rank)}</b>, formatNumber(would_be.total)];
  return (
    <div class="outcome">
      <p class="place">
        <span>
          <Trans>
            Your time would have been {place} of {total}
          </Trans>
        </span>
      </p>
      {told.total >= FEWEST_FOR_SPREAD && histogram && (
        <TimeSpread of={histogram} ownMs={game.elapsed_ms} />
      )}
      <div class="row">
        <BoardLink game={game} told={told} />
      </div>
    </div>
  );
}

function BoardLink({ game: { variant, cells = null, day, deal }, told }: Props) {
  const href = day
    ? boardPath({ variant, day, who: told.board === "bots" ? "bots" : "everyone" })
    : boardPath({ board: "deal", variant, cells, deal: deal ?? 1 });
  return <LinkButton label={t`Leaderboard`} href={href} icon="trophy" size="small" />;
}

function featsOf({ bests, win_streak }: Outcome) {
  const wins = win_streak ?? 0;
  return [
    bests.includes("time") && t`Your best time`,
    bests.includes("moves") && t`Your fewest moves`,
    wins >= FEWEST_IN_A_ROW && plural(wins, { one: "# win in a row", other: "# wins in a row" }),
  ].filter(Boolean);
}

const streakOf = (days: number) => plural(days, { one: "#-day streak", other: "#-day streak" });

function remarksOn({ game, own, points, streak }: Outcome) {
  const best = own && own.game !== game && own.elapsed_ms;
  return [
    best && t`Your best stands at ${{ time: formatDuration(best) }}`,
    points &&
      plural(points, {
        one: "# point on the public boards",
        other: "# points on the public boards",
      }),
    streak && streakOf(streak),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The shared text does not spoil the deal. */
export function shareLine(game: FinishedGame, { total, streak, strip }: Outcome, own: Entry) {
  const { variant, cells = null, day, deal } = game;
  const [rules, moves] = [rulesName({ variant, cells }), own.moves ?? 0];
  const figures = [
    formatDuration(own.elapsed_ms ?? 0),
    plural(moves, { one: "# move", other: "# moves" }),
    total > 1 && t`#${{ rank: formatNumber(own.rank) }} of ${{ total: formatNumber(total) }}`,
    streak && streak > 1 && streakOf(streak),
  ];
  const score = figures.filter(Boolean).join(" · ");
  const line = day
    ? t`${rules} daily ${day}: ${score}`
    : t`${rules} deal ${{ deal: `${deal}` }}: ${score}`;
  const invitation = day ? withVariant("/daily", variant) : dealPath(variant, deal, { cells });
  return `${strip ? `${line} ${strip}` : line}\n${publicUrl(invitation)}`;
}
