import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { explain } from "#connection/errors.ts";
import { classes } from "./dom.ts";

interface Notice {
  key: unknown;
  content: ComponentChildren;
  kind?: string;
}

const MOST_PASSING = 3;
const passing = signal<Notice[]>([]);
const lasting = signal<Notice[]>([]);

/** A short notice that goes away by itself. Call what it returns to end it early. */
export function toast(content: ComponentChildren, { kind = "", ms = 5000 } = {}) {
  const notice = { key: {}, content, kind };
  const others = passing.peek().filter((other) => other.content !== content);
  passing.value = [...others, notice].slice(-MOST_PASSING);
  const end = () => {
    passing.value = passing.peek().filter((other) => other !== notice);
  };
  setTimeout(end, ms);
  return end;
}

/** Tells the player why something failed. */
export function toastError(error: unknown) {
  const message = explain(error);
  if (message) toast(message, { kind: "error" });
}

/** A notice that stays for as long as it is rendered. `kind` is a class. */
export function Toast({ kind, children }: { kind?: string; children: ComponentChildren }) {
  const key = useId();
  useLayoutEffect(() => {
    const notices = [...lasting.peek()];
    const place = notices.findIndex((one) => one.key === key);
    notices[place < 0 ? notices.length : place] = { key, kind, content: children };
    lasting.value = notices;
  });
  useLayoutEffect(
    () => () => {
      lasting.value = lasting.peek().filter((one) => one.key !== key);
    },
    [],
  );
  return null;
}

export function ToastShelf() {
  return (
    <div class="toasts" role="status" aria-atomic="false">
      {[...lasting.value, ...passing.value].map(({ key, kind, content }) => (
        <div key={key} class={classes("toast", kind)}>
          {content}
        </div>
      ))}
    </div>
  );
}
