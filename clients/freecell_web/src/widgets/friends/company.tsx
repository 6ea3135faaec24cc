// Friends who are online, and games that are being played.

import { formatPercent } from "#i18n/format.ts";
import type { LiveEntry } from "#messages";
import { friends, liveGames } from "#state/friends.ts";
import { anyLive } from "#state/live.ts";
import { Section } from "#ui/section.tsx";
import { plural, t } from "#words";
import { FriendRow, WatchLink } from "./actions.tsx";
import { gameInWords, PeopleList, PersonRow } from "./rows.tsx";

const SHOWN = 5;

export function FriendsOnline() {
  const here = friends.value?.friends.filter(({ online }) => online).slice(0, SHOWN);
  if (!here?.length) return null;
  return (
    <Section title={t`Friends online`} panel more={{ label: t`All friends`, href: "/friends" }}>
      <PeopleList>
        {here.map((friend) => (
          <FriendRow key={friend.id} friend={friend} />
        ))}
      </PeopleList>
    </Section>
  );
}

export function LiveNow() {
  const games = anyLive.value?.playing ? liveGames(SHOWN).value?.games : undefined;
  if (!games?.length) return null;
  return (
    <Section title={t`Live now`} panel more={{ label: t`All games`, href: "/watch" }}>
      <LiveList games={games} />
    </Section>
  );
}

export const LiveList = ({ games }: { games: LiveEntry[] }) => (
  <PeopleList>
    {games.map(({ game, watchers }) => {
      const facts = [
        gameInWords(game),
        t`${{ share: formatPercent(game.solved) }} solved`,
        watchers && plural(watchers, { one: "# watching", other: "# watching" }),
      ];
      return (
        <PersonRow key={game.id} player={game} note={facts.filter(Boolean).join(" · ")}>
          <WatchLink player={game} href={game.race ? `/race/${game.race}` : `/game/${game.id}`} />
        </PersonRow>
      );
    })}
  </PeopleList>
);
