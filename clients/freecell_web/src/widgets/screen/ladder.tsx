// Names that fill their box, whether two or a hundred, and slide when their order changes.

import { useRef } from "preact/hooks";
import { strengthOf } from "#state/races/strength.ts";
import { useTicks } from "#state/races/ticking.ts";
import { markOf } from "#state/races/words.ts";
import { classes } from "#ui/dom.ts";
import { LiveText } from "#ui/live-text.tsx";
import { RivalEmblem } from "#widgets/races/rival-emblem.tsx";
import { FitName } from "./fit-name.tsx";
import "./ladder.css";

export interface Rung {
  player: string;
  name: string;
  bot?: boolean;
  recorded?: boolean;
  place?: number | string;
  /** Whether a place among the first three has earned one. */
  medal?: boolean;
  /** Small, before the figure. */
  note?: string;
  figure?: string;
  /** From 0 to 100. */
  bar?: number;
  faint?: boolean;
}

interface Props {
  label: string;
  /** In order. */
  rungs: Rung[];
  /** At most. Of more names than fit, the later ones take turns. */
  columns: number;
  rows: number;
  /** Up to so many names stay in one column. */
  single?: number;
}

const TURN_MS = 4000;
/** A box is filled best with about so many times more rows than columns. */
const ROWS_PER_COLUMN = 4.5;

export function Ladder({ label, rungs, single = 12, ...most }: Props) {
  const turn = useTicks(TURN_MS);
  const wanted = rungs.length <= single ? 1 : Math.sqrt(rungs.length / ROWS_PER_COLUMN);
  const columns = Math.min(Math.ceil(wanted), most.columns);
  const rows = Math.min(Math.ceil(rungs.length / columns), most.rows) || 1;
  const arrivals = useRef(new Map<string, number>()).current;
  const items = inTurn(rungs, columns * rows, turn).map((rung, index, shown) => {
    // Two racers who turn out to be one player have one id.
    const isFirst = shown.findIndex(({ player }) => player === rung.player) === index;
    const key = isFirst ? rung.player : `${rung.player} ${index}`;
    const arrival = arrivals.get(key) ?? arrivals.size;
    arrivals.set(key, arrival);
    return { rung, index, key, arrival };
  });
  // An item stays where it is in the document, since moving it would cut its slide short.
  items.sort((one, other) => one.arrival - other.arrival);
  return (
    <div
      class="ladder numeric"
      role="list"
      aria-label={label}
      style={{ "--columns": columns, "--rows": rows }}
    >
      {items.map(({ rung, index, key }) => (
        <div
          key={key}
          role="listitem"
          class={classes(rung.faint && "faint")}
          aria-posinset={rungs.indexOf(rung) + 1}
          aria-setsize={rungs.length}
          style={{
            "--column": Math.floor(index / rows),
            "--row": index % rows,
            "--bar": `${rung.bar ?? 0}%`,
          }}
        >
          <RungContent {...rung} />
        </div>
      ))}
    </div>
  );
}

export function RungContent(rung: Rung) {
  const { player, name, place, medal, note, figure } = rung;
  const strength = strengthOf(player);
  return (
    <>
      {place && (
        <span class="ladder-place" data-medal={medal ? place : undefined}>
          <LiveText>{place}</LiveText>
        </span>
      )}
      <FitName
        name={name}
        mark={markOf(rung)}
        before={strength && <RivalEmblem strength={strength} />}
      />
      <span class="ladder-figure">
        {note && <small>{note}</small>}
        {figure && <LiveText>{figure}</LiveText>}
      </span>
    </>
  );
}

/** The first half of the room stays with the leaders. */
function inTurn(rungs: Rung[], room: number, turn: number) {
  if (rungs.length <= room) return rungs;
  const kept = Math.ceil(room / 2);
  const page = room - kept;
  const pages = Math.ceil((rungs.length - kept) / page);
  const first = Math.min(kept + (turn % pages) * page, rungs.length - page);
  return [...rungs.slice(0, kept), ...rungs.slice(first, first + page)];
}
