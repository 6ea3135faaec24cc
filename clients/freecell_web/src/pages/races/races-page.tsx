import { useLayoutEffect, useState } from "preact/hooks";
import { raceNowPath } from "#state/races/words.ts";
import { withVariant } from "#state/variants.ts";
import { query, replaceAddress } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { Section } from "#ui/section.tsx";
import { DuelsPanel } from "#widgets/duels/duels-panel.tsx";
import { GameSelector, useSelection } from "#widgets/game-selector.tsx";
import { OwnRacesPanel } from "#widgets/races/own-races.tsx";
import { RivalLadder } from "#widgets/races/rival-ladder.tsx";
import { TournamentsPanel } from "#widgets/tournaments/lists.tsx";
import { t } from "#words";
import { NewRace } from "./new-race.tsx";
import { QuickMatch } from "./quick-match.tsx";
import { RaceNow } from "./race-now.tsx";
import "#widgets/races/race.css";

/** `?now` starts a race at once, and `?find` a search for an opponent. */
export default function RacesPage() {
  return query("now") === null ? <Ways /> : <RaceNow />;
}

function Ways() {
  const selection = useSelection({ variant: query("variant") });
  const { variant } = selection.value;
  const [sought] = useState(query("find") === null ? null : variant);
  useLayoutEffect(() => replaceAddress(withVariant("/race", variant)), [variant]);
  return (
    <Page title={t`Race`}>
      <div class="row spread">
        <h1>{t`Race`}</h1>
        <GameSelector selection={selection} offers={[]} />
      </div>
      <OwnRacesPanel />
      <div class="race-lobby">
        <section class="felt race-stage stack">
          <p class="eyebrow">{t`No waiting`}</p>
          <h2>{t`Race now`}</h2>
          <p>{t`Up to three others near your pace: recordings of people’s wins, and rivals.`}</p>
          <div class="row">
            <LinkButton
              label={t`Race now`}
              href={raceNowPath(variant)}
              kind="gold"
              size="large"
              icon="flag"
            />
          </div>
        </section>
        <QuickMatch key={variant} variant={variant} atOnce={sought === variant} />
      </div>
      <div class="race-lobby race-ways">
        <Section title={t`Race your friends`} panel>
          <NewRace selection={selection} />
        </Section>
        <RivalLadder variant={variant} />
      </div>
      <DuelsPanel />
      <TournamentsPanel />
    </Page>
  );
}
