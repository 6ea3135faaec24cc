// Quiet sounds, made on the spot so that there is nothing to download.

/** @import { Play } from "./play-view.js" */
import { DECK } from "../rules/cards.js";
import { sounds } from "./settings.js";

const VOLUME = 0.05;
const TAP = [196];
const HOME = [659];
const WIN = [523, 659, 784, 1047];

/** @type {AudioContext | undefined} */
let audio;

/** @param {Play} play */
export function playSounds({ session, table, signal }) {
  let { home } = session;
  const sound = () => {
    const gained = session.home > home ? HOME : TAP;
    home = session.home;
    if (sounds.get() && !document.hidden) chime(home === DECK.length ? WIN : gained);
  };
  table.addEventListener("move", sound, { signal });
}

/** @param {number[]} pitches */
function chime(pitches) {
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * 0.11;
    const end = start + (pitches === TAP ? 0.07 : 0.35);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
