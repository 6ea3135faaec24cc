// The one clock on which several games are replayed, with its controls.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { every } from "#connection/timers.ts";
import { formatDuration } from "#i18n/format.ts";
import { Button } from "#ui/button.tsx";
import { Select } from "#ui/fields.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { LiveText } from "#ui/live-text.tsx";
import { t } from "#words";

const SPEEDS = [1, 2, 4, 8, 16].map((speed) => ({ value: speed, label: `${speed}×` }));
const TICK_MS = 50;
const QUIET = { kind: "quiet", iconOnly: true } as const;

export class ReplayClock {
  /** `jumped`: it did not run or step there, so cards need not slide. */
  state;
  speed = signal(4);
  /** When something happened in any of the games, in order. */
  actions: number[] = [];

  constructor(atMs: number) {
    this.state = signal({ atMs, playing: false, jumped: true });
  }

  get endMs() {
    return Math.max(this.actions.at(-1) ?? 0, 1);
  }

  go(toMs: number, { playing = false, jumped = false } = {}) {
    const atMs = Math.min(Math.max(toMs, 0), this.endMs);
    this.state.value = { atMs, playing: playing && atMs < this.endMs, jumped };
  }

  jump = (toMs: number) => this.go(toMs, { jumped: true });

  toggle = () => {
    const { atMs, playing } = this.state.value;
    const isOver = atMs >= this.endMs;
    this.go(isOver ? 0 : atMs, { playing: !playing, jumped: isOver });
  };

  back = () => this.go(this.actions.findLast((ms) => ms < this.state.value.atMs) ?? 0);

  forward = () => this.go(this.actions.find((ms) => ms > this.state.value.atMs) ?? this.endMs);

  run(signal: AbortSignal) {
    let tickedAt = performance.now();
    const tick = () => {
      const [passedMs, { atMs, playing }] = [performance.now() - tickedAt, this.state.value];
      tickedAt += passedMs;
      if (playing) this.go(atMs + passedMs * this.speed.value, { playing });
    };
    every(TICK_MS, tick, signal);
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  #press(event: KeyboardEvent) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const action = {
      " ": this.toggle,
      ArrowLeft: this.back,
      ArrowRight: this.forward,
      Home: () => this.jump(0),
      End: () => this.jump(this.endMs),
    }[key];
    const takers = key === " " ? "select, button, dialog" : "select, dialog";
    const isTaken = target instanceof Element && target.closest(takers);
    if (!action || isTaken || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    action();
  }
}

/** The children are drawn behind the track. */
export function ReplayControls(props: { clock: ReplayClock; children: ComponentChildren }) {
  const { clock, children } = props;
  const { playing } = clock.state.value;
  const atMs = Math.min(clock.state.value.atMs, clock.endMs);
  useLifetime((signal) => clock.run(signal), [clock]);

  // The slider is for keys and screen readers: on a phone it answers only at its thumb.
  const scrub = (event: PointerEvent) => {
    const track = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") track.setPointerCapture(event.pointerId);
    else if (!track.hasPointerCapture(event.pointerId)) return;
    const { left, width } = track.getBoundingClientRect();
    clock.jump(((event.clientX - left) / width) * clock.endMs);
  };
  return (
    <div class="replay-clock" role="group" aria-label={t`Replay controls`}>
      <div
        class="replay-clock-track"
        style={{ "--at": `${(100 * atMs) / clock.endMs}%` }}
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        {children}
        <input
          type="range"
          min={0}
          max={clock.endMs}
          step="any"
          value={atMs}
          aria-label={t`Time in the race`}
          aria-valuetext={formatDuration(atMs)}
          onInput={({ currentTarget }) => clock.jump(currentTarget.valueAsNumber)}
        />
      </div>
      <Button label={t`Step back`} icon="back" onClick={clock.back} {...QUIET} />
      <Button
        label={playing ? t`Pause` : t({ message: "Play", context: "a replay" })}
        icon={playing ? "pause" : "play"}
        onClick={clock.toggle}
        {...QUIET}
      />
      <Button label={t`Step forward`} icon="forward" onClick={clock.forward} {...QUIET} />
      <Select
        aria-label={t`Speed`}
        options={SPEEDS}
        value={clock.speed.value}
        onChange={(speed) => (clock.speed.value = speed)}
      />
      <span class="replay-clock-time numeric" role="timer">
        <LiveText>{formatDuration(atMs)}</LiveText>
      </span>
    </div>
  );
}
