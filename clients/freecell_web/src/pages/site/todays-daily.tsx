import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { unlessOffline } from "#connection/reach.ts";
import { until } from "#connection/timers.ts";
import { loadAllWords } from "#i18n/language.ts";
import type { Daily, GameInfo } from "#messages";
import { VARIANTS, type Variant } from "#rules/variants.ts";
import { ownClubs } from "#state/clubs.ts";
import { daily } from "#state/daily.ts";
import { dayName } from "#state/days.ts";
import { openGames } from "#state/games/open-games.ts";
import { savedGames } from "#state/games/saved-games.ts";
import { ownGame } from "#state/games/sessions.tsx";
import { gradeName, variantName, withVariant } from "#state/variants.ts";
import { load, save } from "#storage/kept.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Fold } from "#ui/fold.tsx";
import { lazy } from "#ui/lazy.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { ErrorState, Loading } from "#ui/states.tsx";
import { toastError } from "#ui/toast.tsx";
import { NeedsServer } from "#widgets/needs-server.tsx";
import { NextDeal } from "#widgets/next-deal.tsx";
import { OwnName } from "#widgets/player-link.tsx";
import { Trans, t } from "#words";
import { LayoutPicture } from "./layout-picture.tsx";
import { Leaders } from "./leaders.tsx";
import { OpenGames } from "./open-games.tsx";
import "./daily.css";

export interface DailyProps {
  variant: Variant;
  /** The finished game that this page showed before Back or a reload. */
  earlier: GameInfo | null;
  play(game: GameInfo): void;
  start(day?: string): Promise<void>;
}

/** A day closes an hour after its end. */
const OPEN_MS = 25 * 3600_000;
/** Keeps a line's height until its text has come. */
const BLANK = "\u00a0";

const DailyResult = lazy(
  async () => (await import("#widgets/boards/daily-result.tsx")).DailyResult,
);

const ClubTargets = lazy(async () => (await import("#widgets/clubs/club-places.tsx")).ClubTargets, {
  quiet: true,
});

export function TodaysDaily({ variant, earlier, play, start }: DailyProps) {
  const fact = daily(variant.key);
  const { value: today, error } = fact;
  const answered = () => until(() => fact.value || fact.error);
  const [isUnreachable, setUnreachable] = useState(false);
  // Under this key is the end of the day whose ranked attempt is known to be used.
  const begunKey = `daily-begun.${variant.key}`;

  useLifetime(async (signal) => {
    if ((await unlessOffline(answered, signal)) !== null) return;
    const saved = await ownGame(savedDaily(variant), signal);
    if (saved) play(saved);
    else setUnreachable(true);
  });
  useLifetime(
    (signal) => {
      if (!today) return;
      save(begunKey, today.attempt === "open" ? null : today.ends_ms);
      // The page gives the ranked attempt's result, but not that of a game for practice.
      if (earlier?.day === today.day && !earlier.ranked) return play(earlier);
      if (today.attempt !== "playing") return;
      ownGame(today.game, signal).then((game) => game && play(game), toastError);
    },
    [today?.day, today?.attempt],
  );
  // Start is there before the server has answered, and starts only an attempt that is still open.
  const startAttempt = async () => {
    await answered();
    if (fact.value?.attempt !== "open") return;
    save(begunKey, fact.value.ends_ms);
    await start();
  };

  const title = t`Today’s ${{ game: variantName(variant.key) }}`;
  const attempt =
    today?.attempt ?? ((load<number>(begunKey) ?? 0) < connection.now() ? "open" : "playing");
  if (!today && isUnreachable) {
    return (
      <Page>
        <NeedsServer text={t`The daily needs the server, and opens when it is back.`} />
      </Page>
    );
  }
  if (error || attempt === "playing") {
    const state = error ? (
      <ErrorState error={error} retry={fact.refresh} heading="h1" />
    ) : (
      <Loading />
    );
    return <Page title={title}>{state}</Page>;
  }
  const over = attempt === "over" && today;
  const unfinished = openGames.value.filter(
    (game) =>
      game.variant === variant.key &&
      game.day &&
      (game.ranked || game.moves || game.id === today?.game),
  );
  return (
    <Page title={title}>
      <OpenGames title={t`Still time to finish`} games={unfinished} />
      <section class="felt daily-start">
        <div class="stack">
          <p class="eyebrow">
            {today
              ? `${dayName(today.day)}${today.grade ? ` · ${gradeName(today.grade)}` : ""}`
              : BLANK}
          </p>
          <h1>{title}</h1>
          {over ? <AfterAttempt daily={over} start={start} /> : <Invitation start={startAttempt} />}
          {!over &&
            ownClubs.value?.clubs.some((club) => club.needed_ms ?? club.needed_last_week_ms) && (
              <ClubTargets variant={variant.key} />
            )}
          {today ? <NextDeal daily={today} /> : <p>{BLANK}</p>}
        </div>
        {over ? (
          <section class="daily-result" aria-label={t`Your result`}>
            <DailyResult daily={over} />
          </section>
        ) : (
          <LayoutPicture variant={variant} />
        )}
      </section>
      <div class="columns">
        <Terms variant={variant} />
        <Leaders variant={variant.key} />
      </div>
      <Fold name="games" label={t`Today’s other games`}>
        <nav class="daily-games" aria-label={t`Today’s five deals`}>
          {Object.keys(VARIANTS).map((key) => (
            <a
              href={withVariant("/daily", key)}
              aria-current={key === variant.key ? "page" : undefined}
            >
              {variantName(key)}
            </a>
          ))}
        </nav>
      </Fold>
    </Page>
  );
}

/** The id of the daily that this browser has in progress. */
const savedDaily = (variant: Variant) =>
  savedGames().find(
    ({ game }) =>
      game.terms.contests.daily &&
      game.variant === variant.key &&
      connection.now() - game.started_ms < OPEN_MS,
  )?.game.id;

function Invitation({ start }: { start: () => Promise<void> }) {
  const name = <OwnName />;
  return (
    <>
      <p>
        <Trans>Playing as {name}</Trans>
        <br />
        <a class="daily-account" href="/account">{t`Sign in or change name`}</a>
      </p>
      <div class="row">
        <Button label={t`Start`} onClick={start} kind="gold" size="large" icon="play" />
      </div>
    </>
  );
}

function AfterAttempt({ daily, start }: { daily: Daily; start: () => Promise<void> }) {
  return (
    <>
      <p>{t`Your ranked attempt is over. You can still play these cards for practice.`}</p>
      <div class="row">
        {daily.game && (
          <LinkButton label={t`See your game`} href={`/game/${daily.game}`} kind="gold" />
        )}
        <Button label={t`Play again, unranked`} onClick={start} />
      </div>
    </>
  );
}

function Terms({ variant: { key } }: { variant: Variant }) {
  const browse = async () => {
    const [past] = await Promise.all([import("./choose-day.ts"), loadAllWords()]);
    await past.chooseDay(key);
  };
  return (
    <Section panel title={t`How it works`}>
      <dl class="stack daily-terms">
        <div>
          <dt>{t`One ranked attempt`}</dt>
          <dd class="muted">{t`The clock starts when you see the cards, and never pauses.`}</dd>
        </div>
        <div>
          <dt>{t`Undo freely`}</dt>
          <dd class="muted">{t`Undone moves stay counted. A hint makes the game unranked.`}</dd>
        </div>
        <div>
          <dt>{t`It can be won`}</dt>
          <dd class="muted">
            {t`Our solver has checked.`}{" "}
            <a href={`/rules#${key}`}>{t`How to play ${{ game: variantName(key) }}`}</a>
          </dd>
        </div>
      </dl>
      <div>
        <Button label={t`Past dailies`} onClick={browse} icon="calendar" size="small" />
      </div>
    </Section>
  );
}
