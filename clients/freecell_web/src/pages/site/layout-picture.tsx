import { DECK, SUITS } from "#rules/cards.ts";
import type { Variant } from "#rules/variants.ts";
import "./pictures.css";

const WIDTH = 130;
const STEP = 10.5;
const STRIP = 4.2;

const left = (steps: number) => (WIDTH - steps * STEP + 1.5) / 2;
const place = (kind: string, x: number, y = 1) => (
  <rect class={kind} x={x} y={y} width="9" height="12.6" rx="1.3" />
);

/** Where a game's cards lie at the deal, all face down. */
export function LayoutPicture({ variant }: { variant: Variant }) {
  const { columns, cells, dealt_to_cells, has_beak } = variant;
  const startHome = has_beak ? SUITS.length - 1 : 0;
  const places = cells + SUITS.length;
  const top = Array.from({ length: places }, (_, index) => {
    const x = left(places) + index * STEP;
    if (index < cells) return place(index < dealt_to_cells ? "dealt" : "cell", x - 1.5);
    return place(index - cells < startHome ? "dealt" : "foundation", x + 1.5);
  });
  const dealt = Array.from({ length: DECK.length - dealt_to_cells - startHome }, (_, index) =>
    place(
      "dealt",
      left(columns) + (index % columns) * STEP,
      18 + Math.floor(index / columns) * STRIP,
    ),
  );
  return (
    <svg class="layout-picture" viewBox={`0 0 ${WIDTH} 57`} aria-hidden="true">
      {top}
      {dealt}
    </svg>
  );
}
