// A table's audience. The code that shows it is fetched only once there is one.

import { useRef } from "preact/hooks";
import { feed } from "#state/remote.ts";
import { lazy } from "#ui/lazy.tsx";
import type { PanelProps } from "#widgets/play/panels.tsx";

const Crowd = lazy(async () => (await import("./crowd.tsx")).Crowd, { quiet: true });

export function Audience(props: PanelProps) {
  const game = props.game.id;
  const audience = feed(
    "audience.watch",
    { game },
    { stop: ["audience.unwatch", { game }], event: "audience", isOwn: (one) => one.game === game },
  ).value;
  const isWanted = useRef(!props.playing);
  isWanted.current ||= Boolean(audience?.watchers || audience?.reactions.length);
  return isWanted.current && audience ? <Crowd {...props} audience={audience} /> : null;
}
