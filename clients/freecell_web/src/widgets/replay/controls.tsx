import { EVEN, type Playback } from "#state/replay/playback.ts";
import { meantElsewhere } from "#table/keyboard.ts";
import { Button } from "#ui/button.tsx";
import { Select } from "#ui/fields.tsx";
import type { IconName } from "#ui/icon.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { t } from "#words";

const SPEEDS = [1, 2, 4, 8].map((value) => ({ value, label: `${value}×` }));

/** The buttons that step and play, with their keys. */
export function Controls({ playback, timed }: { playback: Playback; timed: boolean }) {
  const back = () => playback.go(playback.at - 1);
  const forward = () => playback.go(playback.at + 1);
  const keys: Record<string, () => void> = {
    Home: () => playback.go(0),
    ArrowLeft: back,
    ArrowUp: back,
    " ": () => playback.toggle(),
    ArrowRight: forward,
    ArrowDown: forward,
    End: () => playback.go(playback.last),
    Escape: () => playback.goToSeq(playback.seq),
  };

  function press(event: KeyboardEvent) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (!keys[key] || altKey || ctrlKey || metaKey) return;
    const focused = target instanceof Element ? target : document.body;
    if (meantElsewhere(event) && !focused.matches(".plot input")) return;
    if (key === " " && focused.matches("button:not(.move, .step-button)")) return;
    event.preventDefault();
    keys[key]();
  }
  useLifetime((signal) => addEventListener("keydown", press, { signal }), [playback]);

  const control = (label: string, icon: IconName, key: string, cap = key) => (
    <Button
      label={label}
      title={`${label} (${cap})`}
      icon={icon}
      kind="quiet"
      class="step-button"
      iconOnly
      onClick={keys[key]}
    />
  );
  const space = t({ message: "Space", context: "key" });
  const even = { value: EVEN, label: t({ message: "Even", context: "speed" }) };
  return (
    <div class="replay-controls" dir="ltr" role="group" aria-label={t`Replay controls`}>
      {control(t`To the start`, "first", "Home")}
      {control(t`Step back`, "back", "ArrowLeft", "←")}
      {playback.position.value.playing
        ? control(t`Pause`, "pause", " ", space)
        : control(t({ message: "Play", context: "a replay" }), "play", " ", space)}
      {control(t`Step forward`, "forward", "ArrowRight", "→")}
      {control(t`To the end`, "last", "End")}
      <Select
        aria-label={t`Speed`}
        options={timed ? [...SPEEDS, even] : SPEEDS}
        value={playback.speed.value}
        onChange={(speed) => playback.setSpeed(speed)}
      />
    </div>
  );
}
