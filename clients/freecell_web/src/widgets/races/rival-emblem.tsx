import "./rival-emblem.css";

// Strokes on a 24 by 24 grid, by strength: snail, die, cog, feather, anchor, flame, arrow, star.
const PATHS = [
  "M2 19h14c3 0 4-2 4-5v-3m0 0-2-4m2 4 2-4M10 19a6.5 6.5 0 1 1 6.5-6.5 4.5 4.5 0 0 1-9 0 2.3 2.3 0 0 1 4.6 0",
  "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M12 12v.1M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2 2M16.4 16.4l2 2M5.6 18.4l2-2M16.4 7.6l2-2",
  "M4 20 15 9M7 17C5 9 11 3 20 4c1 9-5 15-13 13M11 13h5",
  "M10 5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M12 7v14M8 10h8M4 14c1 4 4 7 8 7s7-3 8-7M4 14l3 1M20 14l-3 1",
  "M12 2c1 5 7 7 7 13a7 6.5 0 0 1-14 0c0-2 1-4 3-6 0 2 1 3 2 3 1-3 0-6 2-10",
  "M4 4l16 16M20 12v8h-8M4 9h5V4M7 12h5V7",
  "m12 3 2.7 5.9 6.3.7-4.7 4.4 1.3 6.4-5.6-3.2-5.6 3.2 1.3-6.4L3 9.6l6.3-.7z",
];

export const RivalEmblem = ({ strength }: { strength: number }) => (
  <svg class="rival-emblem" data-strength={strength} viewBox="-4 -4 32 32" aria-hidden="true">
    <path d={PATHS[strength - 1]} />
  </svg>
);
