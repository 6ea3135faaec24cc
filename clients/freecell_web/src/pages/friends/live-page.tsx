import { liveGames } from "#state/friends.ts";
import { LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { LiveList } from "#widgets/friends/company.tsx";
import { t } from "#words";

/** As many as the server lists. */
const SHOWN = 20;

/** `/watch`: the games that are being played now. */
export default function LivePage() {
  const quiet = (
    <EmptyState
      icon="eye"
      title={t`A table is free`}
      text={t`Your friends’ and clubmates’ games show here while they are played, as do those of players who let everyone watch.`}
    >
      <LinkButton label={t`Deal a game`} href="/deal" size="small" />
    </EmptyState>
  );
  return (
    <Page title={t`Live now`} class="narrow">
      <h1>{t`Live now`}</h1>
      <div class="panel">
        <Loaded of={liveGames(SHOWN)}>
          {({ games }) => (games.length ? <LiveList games={games} /> : quiet)}
        </Loaded>
      </div>
    </Page>
  );
}
