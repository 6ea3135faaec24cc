/** @import { Playback } from "./playback.js" */
/** @import { IconName } from "../ui/icons.js" */
import { meantElsewhere } from "../table/keyboard.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { EVEN } from "./playback.js";

const SPEEDS = [1, 2, 4, 8].map((speed) => ({ value: `${speed}`, label: `${speed}×` }));

/** The buttons that step and play, with their keys. @param {Playback} playback @param {boolean} timed @param {AbortSignal} signal */
export function controls(playback, timed, signal) {
  const first = () => playback.go(0);
  const back = () => playback.go(playback.at - 1);
  const toggle = () => playback.toggle();
  const forward = () => playback.go(playback.at + 1);
  const last = () => playback.go(playback.last);
  /** @type {Record<string, () => void>} */
  const keys = {
    Home: first,
    ArrowLeft: back,
    ArrowUp: back,
    " ": toggle,
    ArrowRight: forward,
    ArrowDown: forward,
    End: last,
    Escape: () => playback.goToSeq(playback.seq),
  };

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (!keys[key] || altKey || ctrlKey || metaKey) return;
    const focused = target instanceof Element ? target : document.body;
    if (meantElsewhere(event) && !focused.matches(".plot input")) return;
    if (key === " " && focused.matches("button:not(.move, .step-button)")) return;
    event.preventDefault();
    keys[key]();
  }
  window.addEventListener("keydown", press, { signal });

  const play = control("Play", "Space", "play", toggle);
  playback.onChange(() => {
    const label = playback.playing ? "Pause" : "Play";
    if (play.ariaLabel === label) return;
    Object.assign(play, { ariaLabel: label, title: `${label} (Space)` });
    fill(play, icon(playback.playing ? "pause" : "play"));
  }, signal);

  const speeds = timed ? [...SPEEDS, { value: `${EVEN}`, label: "Even" }] : SPEEDS;
  const speed = select(speeds, "1", (value) => playback.setSpeed(Number(value)));
  speed.ariaLabel = speed.title = "Speed";
  return h(
    "div",
    { class: "replay-controls", role: "group", "aria-label": "Replay controls" },
    control("To the start", "Home", "first", first),
    control("Step back", "←", "back", back),
    play,
    control("Step forward", "→", "forward", forward),
    control("To the end", "End", "last", last),
    speed,
  );
}

/** @param {string} label @param {string} key @param {IconName} name @param {() => void} run */
function control(label, key, name, run) {
  const element = button(label, run, { kind: "quiet", icon: name, iconOnly: true });
  element.classList.add("step-button");
  element.title = `${label} (${key})`;
  return element;
}
