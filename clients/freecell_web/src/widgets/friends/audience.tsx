// A table's audience. The code that shows it is fetched only once there is one.

import { useRef } from "preact/hooks";
import type { GameInfo } from "#messages";
import { feed } from "#state/remote.ts";
import { lazy } from "#ui/lazy.tsx";

const Crowd = lazy(async () => (await import("./crowd.tsx")).Crowd, { quiet: true });

export interface AudienceProps {
  game: GameInfo;
  /** False for a watcher. */
  playing: boolean;
}

export function Audience(props: AudienceProps) {
  const game = props.game.id;
  const audience = feed(
    "audience.watch",
    { game },
    { stop: ["audience.unwatch", { game }], event: "audience", isOwn: (one) => one.game === game },
  ).value;
  const isWanted = useRef(!props.playing);
  isWanted.current ||= Boolean(audience?.watchers || audience?.reactions.length);
  return <div>{isWanted.current && audience && <Crowd {...props} audience={audience} />}</div>;
}
