import type { ComponentChildren } from "preact";
import { gameTitle } from "#state/games/titles.ts";
import { rulesName } from "#state/variants.ts";
import { classes } from "#ui/dom.ts";
import { type Named, PlayerLink } from "#widgets/player-link.tsx";
import "./rows.css";

export const PeopleList = ({ children }: { children: ComponentChildren }) => (
  <ul class="list people">{children}</ul>
);

interface RowProps {
  player: Named;
  note?: ComponentChildren;
  /** Controls. */
  children?: ComponentChildren;
}

export const PersonRow = ({ player, note, children }: RowProps) => (
  <li>
    <div class="person">
      <PlayerLink player={player} />
      {note && <small>{note}</small>}
    </div>
    <div class="row">{children}</div>
  </li>
);

export const Presence = ({ online, children }: { online: boolean; children: string }) => (
  <span class={classes("presence", online && "online")}>{children}</span>
);

type Played = Parameters<typeof gameTitle>[0] & Parameters<typeof rulesName>[0];

/** "Deal 617 · FreeCell". */
export const gameInWords = (game: Played) => `${gameTitle(game)} · ${rulesName(game)}`;
