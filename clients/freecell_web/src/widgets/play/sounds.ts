// Quiet sounds, made on the spot so that there is nothing to download.

import { cardsHome } from "#rules/board.ts";
import { DECK } from "#rules/cards.ts";
import type { Table } from "#table/table.ts";

const VOLUME = 0.05;
const TAP = [196];
const HOME = [659];
const WIN = [523, 659, 784, 1047];

let audio: AudioContext | undefined;

export function playSounds(table: Table, signal: AbortSignal) {
  let home = cardsHome(table.board);
  const sound = () => {
    const gained = cardsHome(table.board) > home ? HOME : TAP;
    home = cardsHome(table.board);
    if (!document.hidden) chime(home === DECK.length ? WIN : gained);
  };
  table.addEventListener("move", sound, { signal });
}

function chime(pitches: number[]) {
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
