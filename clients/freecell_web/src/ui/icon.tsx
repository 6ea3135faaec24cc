const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const RING = circle(12, 12, 9);

// Strokes on a 24 by 24 grid.
const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  back: "m15 5-7 7 7 7",
  bell: "M6 16v-5a6 6 0 0 1 12 0v5l2 2H4zM10 21h4",
  book: "M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M8 14h2v2H8z",
  cards: "M9 3h11v16H9zM9 6 3.5 7.5 7 21l7-2M14.5 8.5l2 2.5-2 2.5-2-2.5z",
  chart: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  check: "m5 13 4.5 4.5L19 7",
  clock: `${RING}M12 7v5l3 2`,
  close: "m6 6 12 12M18 6 6 18",
  club: "M9 10.1A4 4 0 1 1 15 10.1 4 4 0 1 1 12 15.3 4 4 0 1 1 9 10.1M12 15v6M9 21h6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-4-4 4 4 4-4M4 16v4h16v-4",
  expand: "M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${circle(12, 12, 3)}`,
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M5 21V4c5-3 9 3 15 0v10c-6 3-10-3-15 0",
  forward: "m9 5 7 7-7 7",
  friends: `${circle(9, 8, 3.5)}M2.5 20c0-7 13-7 13 0M16 4.5c4 1 4 6 0 7M18 15c2 .7 3.5 2.3 3.5 5`,
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  help: `${RING}M9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 17v.1`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  last: "M18 5v14M6 5l7 7-7 7",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  more: `${circle(5, 12, 1)}${circle(12, 12, 1)}${circle(19, 12, 1)}`,
  offline: "M3 9c5-5 13-5 18 0M7 13.5c3-3 7-3 10 0M12 18v.1M4 3l16 18",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  puzzle: "M4 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H4z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M18 20h2v-2",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  settings: `M4 7h9m4 0h3M4 17h3m4 0h9${circle(15, 7, 2)}${circle(9, 17, 2)}`,
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  smile: `${RING}M8 14c2 3 6 3 8 0M9 9.5v.1M15 9.5v.1`,
  sun: `${circle(12, 12, 4)}M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 19l-1.4-1.4M5 19l1.4-1.4M19 5l-1.4 1.4`,
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  user: `${circle(12, 8, 4)}M4.5 20.5c0-7.5 15-7.5 15 0`,
};

export type IconName = keyof typeof PATHS;

/** A decorative icon in the colour of the text. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
