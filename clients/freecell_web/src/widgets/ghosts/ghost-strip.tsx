// The player and the ghosts on one track, from the deal to the win.

import { useSignal } from "@preact/signals";
import { every } from "#connection/timers.ts";
import { formatDuration, formatPercent } from "#i18n/format.ts";
import type { Ghost } from "#messages";
import { solved as solvedOf } from "#rules/progress.ts";
import type { Session } from "#state/games/session.ts";
import { asked } from "#state/remote.ts";
import { setting } from "#storage/setting.ts";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { classes } from "#ui/dom.ts";
import { Toggle } from "#ui/fields.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Name } from "#ui/name.tsx";
import { Trans, t } from "#words";
import { type Runner, raceAt } from "./ghost-race.ts";
import "./ghosts.css";

const TICK_MS = 250;

const shown = setting("ghosts", true);

export function GhostStrip({ session }: { session: Session }) {
  const ghosts = asked("ghosts", { game: session.game.id }, { fixed: true }).value?.ghosts;
  return ghosts?.length ? <Track session={session} ghosts={ghosts} /> : null;
}

function Track({ session, ghosts }: { session: Session; ghosts: Ghost[] }) {
  const raceNow = () =>
    raceAt(ghosts, solvedOf(session.played.start, session.board), session.elapsedMs);
  const race = useSignal(raceNow());
  const progress = ({ runners }: typeof race.value) => runners.map(({ solved }) => solved).join();
  function tick() {
    const now = raceNow();
    if (progress(now) !== progress(race.peek())) race.value = now;
  }
  useLifetime((signal) => every(TICK_MS, tick, signal), [ghosts]);

  const { runners, rival } = race.value;
  const isOver = session.game.status !== "playing";
  const open = () => openDialog(() => <GhostList runners={race.value.runners} />);
  return (
    <button
      type="button"
      class={classes("ghost-strip", isOver && "over", !shown.value && "folded")}
      onClick={open}
    >
      <span class="ghost-title">{t`Ghosts`}</span>
      <span class="ghost-track" dir="ltr" aria-hidden>
        {runners.map((runner) => (
          <Mark key={runner.ghost?.game} {...runner} />
        ))}
      </span>
      <span
        class="ghost-gap numeric"
        key={`${runners[0].solved} ${rival.solved} ${rival.ghost?.game}`}
      >
        <Standing rival={rival} own={runners[0].solved} />
      </span>
    </button>
  );
}

/** "3% behind Ann". */
function Standing({ rival: { ghost, solved }, own }: { rival: Runner; own: number }) {
  const gap = formatPercent(Math.abs(solved - own));
  if (ghost?.role === "best") {
    if (solved === 100)
      return (
        <Trans>
          Your best <b>has finished</b>
        </Trans>
      );
    if (solved === own)
      return (
        <Trans>
          <b>Level with</b> your best
        </Trans>
      );
    return solved > own ? (
      <Trans>
        <b>{gap} behind</b> your best
      </Trans>
    ) : (
      <Trans>
        <b>{gap} ahead of</b> your best
      </Trans>
    );
  }
  const name = <Name>{ghost?.name ?? ""}</Name>;
  if (solved === 100)
    return (
      <Trans>
        {name} <b>has finished</b>
      </Trans>
    );
  if (solved === own)
    return (
      <Trans>
        <b>Level with</b> {name}
      </Trans>
    );
  return solved > own ? (
    <Trans>
      <b>{gap} behind</b> {name}
    </Trans>
  ) : (
    <Trans>
      <b>{gap} ahead of</b> {name}
    </Trans>
  );
}

const Mark = ({ ghost, solved }: Runner) => (
  <span
    class="ghost-mark"
    data-role={ghost?.role ?? "player"}
    style={{ "--done": solved / 100 }}
    translate={false}
  >
    {ghost?.role === "best" ? "★" : [...(ghost?.name ?? "")][0]?.toUpperCase()}
  </span>
);

const GhostList = ({ runners }: { runners: Runner[] }) => (
  <Dialog title={t`Ghosts`}>
    <p class="muted">{t`Real wins on this deal, each as it stood at the time on your clock.`}</p>
    <ul class="list ghost-list numeric">
      {runners
        .toSorted((one, other) => other.solved - one.solved)
        .map(({ ghost, solved }) => (
          <li key={ghost?.game}>
            <Mark ghost={ghost} solved={solved} />
            <span>
              {!ghost ? t`You` : ghost.role === "best" ? t`Your best` : <Name>{ghost.name}</Name>}
              <small>{ghost && aboutGhost(ghost)}</small>
            </span>
            {formatPercent(solved)}
          </li>
        ))}
    </ul>
    <Toggle
      label={t`Show them while I play`}
      checked={shown.value}
      onChange={(on) => (shown.value = on)}
    />
  </Dialog>
);

function aboutGhost({ role, elapsed_ms }: Ghost) {
  const time = formatDuration(elapsed_ms);
  const words: Record<string, string> = {
    leader: t`Leader, won in ${time}`,
    friend: t`Friend, won in ${time}`,
    clubmate: t`Clubmate, won in ${time}`,
    median: t`Median, won in ${time}`,
  };
  return words[role] ?? t`won in ${time}`;
}
