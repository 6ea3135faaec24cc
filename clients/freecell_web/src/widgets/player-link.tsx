import { emblemOf } from "#state/emblems.ts";
import { me } from "#state/me.ts";
import { strengthOf } from "#state/races/strength.ts";
import { lazy } from "#ui/lazy.tsx";
import { Name } from "#ui/name.tsx";
import { t } from "#words";

const EmblemMark = lazy(async () => (await import("./emblems/emblem.tsx")).EmblemMark, {
  quiet: true,
});
const RivalEmblem = lazy(async () => (await import("./races/rival-emblem.tsx")).RivalEmblem, {
  quiet: true,
});

export const playerPath = (name: string) => `/player/${encodeURIComponent(name)}`;

/** Any row of the server's that names a player. */
export interface Named {
  name: string;
  bot?: boolean;
  /** Their id, which tells a rival from a player of the same name. */
  player?: unknown;
}

export function PlayerEmblem({ name }: { name: string }) {
  const emblem = emblemOf(name).value;
  return emblem ? <EmblemMark {...emblem} /> : null;
}

/** A player's name with its marks. */
export function PlayerName({ player: { name, bot, player } }: { player: Named }) {
  const strength = strengthOf(player);
  return (
    <>
      {strength ? <RivalEmblem strength={strength} /> : <PlayerEmblem name={name} />}
      <Name>{name}</Name>
      {bot && <span class="badge">{t`bot`}</span>}
    </>
  );
}

/** The same, leading to their profile. A rival has none, and leads to the rivals. */
export function PlayerLink({ player }: { player: Named }) {
  return (
    <a class="player-link" href={strengthOf(player.player) ? "/race" : playerPath(player.name)}>
      <PlayerName player={player} />
    </a>
  );
}

/** The visitor's own name. */
export function OwnName() {
  return <strong>{me.value ? <Name>{me.value.name}</Name> : t`a guest`}</strong>;
}
