// The whole game at a glance, to scrub through: a curve above, and thinking time below.

import { useMemo } from "preact/hooks";
import type { Review } from "#messages";
import { cardsHome } from "#rules/board.ts";
import { DECK } from "#rules/cards.ts";
import type { Playback } from "#state/replay/playback.ts";
import { type Step, stepLabel } from "#state/replay/steps.ts";
import { plural, t } from "#words";
import "./plot.css";

// The drawing is one unit wide for each step, and these units high.
const HEIGHT = 100;
const CURVE_TOP = 6;
const BARS_HEIGHT = 26;

const cardsLeft = ({ board }: Step) => DECK.length - cardsHome(board);

export function Plot({
  playback,
  timed,
  review,
}: {
  playback: Playback;
  timed: boolean;
  review?: Review | null;
}) {
  const { game, seq } = playback;
  const last = game.length - 1;
  const drawing = useMemo(() => {
    const values = review ? review.assessments.map(({ needed }) => needed) : game.map(cardsLeft);
    const floor = HEIGHT - (timed ? BARS_HEIGHT + 4 : 0);
    const paths = {
      ...(review && bands(review, last, floor)),
      ...curve(values, floor),
      ...(timed && { bars: thinkingBars(game) }),
    };
    return Object.entries(paths).map(([kind, d]) => (
      <path key={kind} class={`plot-${kind}`} d={d} />
    ));
  }, [game, review]);
  if (!last) return null;

  // The slider is for keys and screen readers: on a phone it answers only at its thumb.
  function scrub({ type, currentTarget, pointerId, clientX }: PointerEvent) {
    const area = currentTarget as HTMLElement;
    if (type === "pointerdown") area.setPointerCapture(pointerId);
    else if (!area.hasPointerCapture(pointerId)) return;
    const { left, width } = area.getBoundingClientRect();
    playback.goToSeq(Math.round(((clientX - left) / width) * last));
  }

  const reading = read(game, seq, review);
  return (
    <div class="plot">
      <p>
        <span class="plot-legend">
          <span class="key-curve">{review ? t`Moves needed` : t`Cards left`}</span>
          {timed && <span class="key-bars">{t`Thinking time`}</span>}
        </span>
        <span key={reading} class="plot-reading numeric">
          {reading}
        </span>
      </p>
      <div
        class="plot-area"
        dir="ltr"
        style={{ "--along": seq / last }}
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        <svg viewBox={`0 0 ${last} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          {drawing}
        </svg>
        <input
          type="range"
          min={0}
          max={last}
          value={seq}
          aria-label={t`Position in the game`}
          aria-valuetext={`${stepLabel(game[seq])}. ${reading}`}
          onInput={(event) => playback.goToSeq(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

function read(game: Step[], seq: number, review?: Review | null) {
  // Giving up has no assessment of its own: it leaves the position as it was.
  const found = review?.assessments[seq] ?? review?.assessments.at(-1);
  const left = cardsLeft(game[seq]);
  if (!found) return plural(left, { one: "# card left", other: "# cards left" });
  const { needed, verdict, shortest } = found;
  if (needed === null) return verdict === "unwinnable" ? t`Cannot be won` : t`Unknown`;
  if (!needed) return t({ message: "Won", context: "a position" });
  return shortest
    ? t`Shortest possible: ${needed}`
    : plural(needed, { one: "# move to go", other: "# moves to go" });
}

/** A line over a filled area, with gaps. */
function curve(values: (number | null)[], floor: number) {
  const most = Math.max(1, ...values.map((value) => value ?? 0));
  const y = (value: number) => floor - (value / most) * (floor - CURVE_TOP);
  let line = "";
  let fill = "";
  values.forEach((value, x) => {
    if (value === null) return;
    const point = `${x} ${y(value).toFixed(1)}`;
    if ((values[x - 1] ?? null) === null) {
      line += `M${point}`;
      fill += `M${x} ${floor}`;
    }
    line += `L${point}`;
    fill += `L${point}${(values[x + 1] ?? null) === null ? `V${floor}Z` : ""}`;
  });
  return { fill, line };
}

/** Detours, and the stretches that are lost or unknown. */
function bands({ assessments, detours }: Review, last: number, floor: number) {
  const box = (from: number, to: number) =>
    `M${Math.max(from, 0)} 0H${to}V${floor}H${Math.max(from, 0)}Z`;
  const final = assessments.length - 1;
  const stretches = (kind: string) =>
    assessments
      .filter(({ verdict }) => verdict === kind)
      .map(({ seq }) => box(seq - 1, seq === final ? last : seq))
      .join("");
  return {
    unwinnable: stretches("unwinnable"),
    unknown: stretches("unknown"),
    detour: detours.map(({ first_seq, last_seq }) => box(first_seq - 1, last_seq)).join(""),
  };
}

/** On a square-root scale, so that one long pause does not flatten the rest. */
function thinkingBars(game: Step[]) {
  const longest = Math.max(1, ...game.map(({ thinkingMs }) => thinkingMs));
  const bars = game.slice(1).map(({ thinkingMs }, before) => {
    const height = Math.max(Math.sqrt(thinkingMs / longest) * BARS_HEIGHT, 1);
    return `M${before + 0.12} ${HEIGHT}v${-height.toFixed(1)}h0.76V${HEIGHT}Z`;
  });
  return bars.join("");
}
