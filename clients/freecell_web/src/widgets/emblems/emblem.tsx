import type { Emblem } from "#messages";
import "./emblem.css";

// Filled shapes on a 24 by 24 grid.
export const SHAPES = {
  spade:
    "M12 2C8 7 3 10 3 14a4.2 4.2 0 0 0 7.8 2.2L9 22h6l-1.8-5.8A4.2 4.2 0 0 0 21 14c0-4-5-7-9-12",
  heart: "M12 21C7 16 2 13 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4.5-5 7.5-10 12.5",
  diamond: "m12 1 9 11-9 11-9-11z",
  club: "M8.5 9.5a4.6 4.6 0 1 1 7 0 4.6 4.6 0 1 1-2.4 7L15 22H9l1.9-5.5a4.6 4.6 0 1 1-2.4-7",
  star: "m12 1.5 3 7.3 7.8.6-6 5.1 1.9 7.6L12 18l-6.7 4.1 1.9-7.6-6-5.1L9 8.8z",
  moon: "M22 14.5A10.2 10.2 0 1 1 9.5 2 9 9 0 0 0 22 14.5",
  sun: "m12 1 2.3 5.5 5.5-2.3-2.3 5.5L23 12l-5.5 2.3 2.3 5.5-5.5-2.3L12 23l-2.3-5.5-5.5 2.3 2.3-5.5L1 12l5.5-2.3-2.3-5.5 5.5 2.3z",
  bolt: "M15 1 4 14h6l-1 9 11-13h-6z",
  crown: "m2 6 5.5 5L12 3l4.5 8L22 6l-2 14H4z",
  leaf: "M22 2C8 2 2 8 5 17l-3 4 1 1 4-3c9 3 15-3 15-17",
  drop: "M12 1c4 6 8 9 8 14a8 8 0 0 1-16 0c0-5 4-8 8-14",
  flag: "M4 2h17l-4 6 4 6H6.5v8H4z",
};

export function EmblemMark({ shape, colour }: Pick<Emblem, "shape" | "colour">) {
  return (
    <svg
      class="emblem"
      data-colour={colour}
      data-shape={shape}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={SHAPES[shape as keyof typeof SHAPES]} />
    </svg>
  );
}
