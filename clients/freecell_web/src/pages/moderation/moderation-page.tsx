import { waitingCases } from "#state/account.ts";
import { lazy } from "#ui/lazy.tsx";
import { Loaded } from "#ui/states.tsx";

const Desk = lazy(async () => (await import("./desk.tsx")).Desk);

/** The server refuses all but moderators, before any of their code is fetched. */
export default function ModerationPage() {
  return (
    <Loaded page of={waitingCases}>
      {(waiting) => <Desk {...waiting} />}
    </Loaded>
  );
}
