import { useEffect } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { daily } from "#state/daily.ts";
import { openGames, unsentWins } from "#state/games/open-games.ts";
import { randomDealPath } from "#state/games/selection.ts";
import { FIRST_DEAL_PATH, inRace } from "#state/games/titles.ts";
import { welcomed } from "#state/me.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Fold } from "#ui/fold.tsx";
import { Icon, type IconName } from "#ui/icon.tsx";
import { lazy } from "#ui/lazy.tsx";
import { Page } from "#ui/page.tsx";
import { Trans, t } from "#words";
import { FanPicture } from "./card-pictures.tsx";
import { habits } from "./habits.ts";
import { HeroWords } from "./hero-words.tsx";
import { OpenGames } from "./open-games.tsx";
import "./tiles.css";
import "./home.css";

const OPEN_GAMES_SHOWN = 3;

const loadPanels = () => import("./home-panels.tsx");
const loadOwnDay = () => import("./own-day.tsx");
const HomePanels = lazy(async () => (await loadPanels()).HomePanels, { quiet: true });
const OwnDay = lazy(async () => (await loadOwnDay()).OwnDay, { quiet: true });
const DailyGames = lazy(async () => (await import("./tiles.tsx")).DailyGames);
const FamousDeals = lazy(async () => (await import("./tiles.tsx")).FamousDeals, { quiet: true });

export default function HomePage() {
  const own = habits.value;
  const today = daily("freecell").value;
  // On a new device, only the server knows that this is no newcomer.
  const hasPlayed = own?.hasPlayed || (today && today.attempt !== "open");
  useEffect(() => {
    if (hasPlayed) welcomed.value = true;
  }, [hasPlayed]);
  // A player who is back will need these, so they come while the server answers.
  const isBack = welcomed.peek() && connection.status.value === "online";
  if (isBack) Promise.allSettled([loadPanels(), loadOwnDay()]);
  const isKnown = welcomed.value || hasPlayed;
  // A race's or a tournament's game is reached through its own row.
  const unfinished = [...unsentWins.value, ...openGames.value].filter((game) => !inRace(game));

  const greeting = (
    <>
      {isKnown ? (
        <HeroWords
          heading={t`Welcome back`}
          text={t`A new deal every day, the same for everyone.`}
        />
      ) : (
        <HeroWords
          daily={today}
          heading={
            <Trans>
              One deal a day. <span>The same for everyone.</span>
            </Trans>
          }
          text={t`One attempt against the clock. No account needed.`}
        />
      )}
      <FanPicture cards={["TS", "JD", "QC", "KH", "AS"]} />
    </>
  );
  return (
    <Page title={t`A deal a day`} class="home">
      <section class="felt home-hero">
        {own && (isKnown || own.hasClub) ? <OwnDay {...own} meanwhile={greeting} /> : greeting}
      </section>
      {!isKnown && <NewcomersOffer />}
      <div class="home-ways">
        <Way
          href={randomDealPath()}
          icon="shuffle"
          title={t`Random deal`}
          text={t`Always one that can be won`}
        />
        <Way
          href={`/race?variant=${own?.variant ?? "freecell"}&now`}
          icon="flag"
          title={t`Race now`}
          text={t`Against others at your pace`}
        />
        <Way href="/gauntlet" icon="trophy" title={t`Gauntlet`} text={t`How many in a row?`} />
        <Way href="/play" icon="cards" title={t`Choose a deal`} text={t`Five games, any level`} />
      </div>
      <div class="columns home-panels">
        <OpenGames
          title={t`Pick up where you left off`}
          games={unfinished.slice(0, OPEN_GAMES_SHOWN)}
        />
        {own && connection.welcome.value && <HomePanels variant={own.variant} />}
      </div>
      <Fold name="more" label={t`More games and famous deals`}>
        <DailyGames />
        <FamousDeals />
      </Fold>
      <footer class="row home-footer">
        <span class="muted">{t`FreeCell Arena is free software, with no adverts or trackers.`}</span>
        <a href="/rules">{t`Rules`}</a>
        <a href="/import">{t`Import a game`}</a>
        <a href="/about">{t`About`}</a>
        <a href="/privacy">{t`Privacy`}</a>
        <a href="/api/" target="_blank" rel="noopener">{t`API`}</a>
      </footer>
    </Page>
  );
}

function Way({
  href,
  icon,
  title,
  text,
}: {
  href: string;
  icon: IconName;
  title: string;
  text: string;
}) {
  return (
    <a class="tile" href={href}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong>
        <small>{text}</small>
      </span>
    </a>
  );
}

function NewcomersOffer() {
  return (
    <section class="notice home-welcome">
      <p>
        <Trans>
          <strong>New here?</strong> Start with a very easy deal, and a few pointers as you play.
        </Trans>
      </p>
      <div class="row">
        <LinkButton label={t`Play an easy deal`} href={FIRST_DEAL_PATH} size="small" />
        <LinkButton label={t`Learn the rules`} href="/rules" size="small" />
      </div>
      <Button
        label={t`Dismiss`}
        onClick={() => (welcomed.value = true)}
        kind="quiet"
        icon="close"
        iconOnly
      />
    </section>
  );
}
