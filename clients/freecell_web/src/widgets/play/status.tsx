import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Player } from "#table/hand.ts";
import { afterPaint } from "#table/paint.ts";

// How long a message may hide a notice.
const GIVE_WAY_MS = 4000;

/** What the line under the table has to say about the player's last input. */
export class Status {
  readonly typed = signal("");
  /** A new object each time, so that a refusal that comes twice is also read out twice. */
  readonly message = signal<{ text: string } | null>(null);
  readonly spoken = signal<{ text: string } | null>(null);

  /** Show a reply to the last input; "" takes it away. */
  say = (text: string) => {
    this.message.value = text ? { text } : null;
  };

  /** Show the move that is being typed; "" takes it away. */
  prompt = (text: string) => {
    this.typed.value = text;
  };

  /** Say something to screen readers alone, once the cards are on their way. */
  announce = (text: string | (() => string)) => {
    afterPaint(() => {
      this.spoken.value = { text: typeof text === "string" ? text : text() };
    });
  };

  player(play: Player["play"]): Player {
    return { play, refuse: this.say, prompt: this.prompt, announce: this.announce };
  }
}

export interface StatusProps {
  status: Status;
  /** What the player should know for as long as it lasts. */
  notice?: ComponentChildren;
  tip?: ComponentChildren;
}

/** Of what there is to say, it shows the most pressing. */
export function StatusLine({ status, notice, tip }: StatusProps) {
  const message = status.message.value;
  const parts = { prompt: status.typed.value, message: message?.text, notice, tip };
  const [kind, content] = Object.entries(parts).find(([, part]) => part) ?? [];
  useEffect(() => {
    if (!message || !notice) return;
    const timer = setTimeout(() => status.say(""), GIVE_WAY_MS);
    return () => clearTimeout(timer);
  }, [message, !notice]);
  // New words get a new element, since a browser's translation takes the old text nodes away.
  const key = kind === "message" ? message : content;
  return (
    <div class="play-voice">
      <p class="play-status" role="status" data-kind={kind}>
        {typeof content === "string" ? <span key={key}>{content}</span> : content}
      </p>
      <Spoken status={status} />
    </div>
  );
}

export function Spoken({ status }: { status: Status }) {
  const spoken = status.spoken.value;
  return (
    <p class="visually-hidden" aria-live="polite">
      {spoken && <span key={spoken}>{spoken.text}</span>}
    </p>
  );
}
