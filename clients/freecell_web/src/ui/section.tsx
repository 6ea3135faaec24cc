import type { ComponentChildren } from "preact";
import { classes } from "./dom.ts";
import "./section.css";

interface Props {
  title: ComponentChildren;
  more?: { label: string; href: string };
  panel?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A titled part of a page. */
export function Section({ title, more, panel, class: extra, children }: Props) {
  return (
    <section class={classes("stack", panel && "panel", extra)}>
      <div class="row spread">
        <h2>{title}</h2>
        {more && (
          <a class="more-link" href={more.href}>
            {more.label}
          </a>
        )}
      </div>
      {children}
    </section>
  );
}
