import { formatNumber } from "#i18n/format.ts";
import type { RaceInfo, RacerInfo } from "#messages";
import { hasCards, inOrder } from "#state/races/order.ts";
import { isOwn } from "#state/races/race.ts";
import { markOf, racerName, score } from "#state/races/words.ts";
import { classes } from "#ui/dom.ts";
import { LiveText } from "#ui/live-text.tsx";
import { Name } from "#ui/name.tsx";
import { t } from "#words";
import { RivalEmblem } from "./rival-emblem.tsx";
import "./standings.css";

/** Everyone's progress as bars, the leader first. */
export function Standings({ info }: { info: RaceInfo }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ol class="race-standings numeric" aria-label={t`Standings`} tabIndex={0}>
      {inOrder(info)
        .filter(hasCards)
        .map((racer, index) => (
          <Row key={racer.game ?? racer.player} racer={racer} position={index + 1} />
        ))}
    </ol>
  );
}

function Row({ racer, position }: { racer: RacerInfo; position: number }) {
  const { status, connected, solved, place, hidden, strength } = racer;
  const note = markOf(racer) || (status === "playing" && !connected && t`away`);
  return (
    <li
      class={classes(isOwn(racer) && "mine")}
      data-status={status}
      style={{ "--solved": `${solved}%` }}
    >
      <span class="race-place">
        <LiveText>{hidden && !place ? "–" : formatNumber(place ?? position)}</LiveText>
      </span>
      {strength && <RivalEmblem strength={strength} />}
      <Name>{racerName(racer)}</Name>
      {note && <small>{note}</small>}
      <span class="race-score">
        <LiveText>{score(racer)}</LiveText>
      </span>
    </li>
  );
}
