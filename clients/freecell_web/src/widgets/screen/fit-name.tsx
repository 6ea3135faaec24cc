import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "#ui/dom.ts";
import { useLifetime } from "#ui/lifetime.ts";
import { Name } from "#ui/name.tsx";
import "./fit-name.css";

interface Props {
  name: string;
  /** It may break at its spaces. */
  wraps?: boolean;
  before?: ComponentChildren;
  /** A small word after it, such as "bot". */
  mark?: string;
}

/** A name that is never cut, nor broken within a word: it shrinks until it fits. */
export function FitName({ name, wraps, before, mark }: Props) {
  const room = useRef<HTMLSpanElement>(null);
  useLifetime((signal) => {
    const outer = room.current as HTMLElement;
    const inner = outer.firstElementChild as HTMLElement;
    const observer = new ResizeObserver(() => {
      inner.style.scale = `${Math.min(outer.clientWidth / inner.offsetWidth, 1)}`;
    });
    for (const element of [outer, inner]) observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  });
  return (
    <span ref={room} class={classes("fit-name", wraps && "wraps")}>
      <span>
        {before}
        <Name>{name}</Name>
        {mark && <small>{mark}</small>}
      </span>
    </span>
  );
}
