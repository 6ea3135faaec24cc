import { useEffect, useRef, useState } from "preact/hooks";
import { isolate } from "#i18n/format.ts";
import type { Following } from "#messages";
import { watchedGame } from "#state/games/feed.ts";
import { asked, feed } from "#state/remote.ts";
import { LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { Watch } from "#widgets/watch/watch.tsx";
import { t } from "#words";
import "./friends.css";

const following = (player: string) =>
  feed(
    "follow",
    { player },
    {
      stop: ["unfollow", { player }],
      event: "following",
      isOwn: (one) => one.player.id === player,
    },
  );

/** `/watch/NAME`: whatever a player is playing, from game to game. */
export default function FollowPage({ name }: { name: string }) {
  return (
    <Loaded page of={asked("relation", { name }, { fixed: true })}>
      {({ player }) => (
        <Loaded page of={following(player.id)}>
          {(now) => <Followed {...now} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Followed({ player, playing }: Following) {
  /** The game on view stays there between games. */
  const shown = useRef<string>(undefined);
  const [ended, setEnded] = useState<string>();
  const game = playing?.game;
  const isBack = game !== undefined && game === shown.current;
  // One who was shut out of this game has been let in again.
  useEffect(() => void (isBack && watchedGame(game).refresh()), [game]);
  shown.current = game ?? shown.current;

  const name = isolate(player.name);
  if (!shown.current) {
    return (
      <Page title={t`Following ${name}`}>
        <EmptyState
          icon="eye"
          heading="h1"
          title={t`Waiting for ${name}`}
          text={t`Their next game opens here as soon as it begins.`}
        >
          <LinkButton label={t`See who is playing`} href="/watch" />
        </EmptyState>
      </Page>
    );
  }
  const note = (
    <p class="follow-note" role="status">
      {game && game !== ended ? t`Following from game to game` : t`Waiting for their next game`}
    </p>
  );
  return (
    <Watch
      game={{ id: shown.current }}
      strip={note}
      onGame={({ id, status }) => status !== "playing" && setEnded(id)}
    />
  );
}
