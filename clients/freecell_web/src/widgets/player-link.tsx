import { me } from "#state/me.ts";
import { lazy } from "#ui/lazy.tsx";
import { Name } from "#ui/name.tsx";
import { t } from "#words";

const Emblem = lazy(async () => (await import("./emblems/player-emblem.tsx")).PlayerEmblem, {
  quiet: true,
});

export const playerPath = (name: string) => `/player/${encodeURIComponent(name)}`;

/** Any row of the server's that names a player. */
export interface Named {
  name: string;
  bot?: boolean;
}

/** A player's name with its marks. */
export function PlayerName({ player: { name, bot } }: { player: Named }) {
  return (
    <>
      <Emblem name={name} />
      <Name>{name}</Name>
      {bot && <span class="badge">{t`bot`}</span>}
    </>
  );
}

/** The same, leading to their profile. */
export function PlayerLink({ player }: { player: Named }) {
  return (
    <a class="player-link" href={playerPath(player.name)}>
      <PlayerName player={player} />
    </a>
  );
}

/** The visitor's own name. */
export function OwnName() {
  return <strong>{me.value ? <Name>{me.value.name}</Name> : t`a guest`}</strong>;
}
