import { asked, feed } from "./remote.ts";

/** A club has two tables: in true times, and with handicaps. */
export type TableKind = "time" | "handicap";

export const ownClubs = feed(
  "clubs.watch",
  {},
  { stop: ["clubs.unwatch", {}], event: "clubs", daily: true },
);

/** After `club.closed`, asking again gives the refusal to show. */
export const clubView = (club: string) =>
  feed(
    "club.watch",
    { club },
    {
      stop: ["club.unwatch", { club }],
      event: "club.view",
      isOwn: (view) => view.club.id === club,
      changedBy: ["club.closed"],
    },
  );

export const webhookOf = (club: string) =>
  asked(
    "club.webhook",
    { club },
    { changedBy: ["club.set_webhook", "club.test_webhook", "club.remove_webhook"] },
  );
