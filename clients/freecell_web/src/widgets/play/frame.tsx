// What surrounds a table that fills the page: title, figures, status line and controls.

import type { ComponentChildren } from "preact";
import { classes } from "#ui/dom.ts";
import { Page } from "#ui/page.tsx";
import { StatusLine, type StatusProps } from "./status.tsx";
import { type Command, Toolbar } from "./toolbar.tsx";
import "./head.css";
import "./play.css";

export { Figure } from "./figure.tsx";

interface Props extends StatusProps {
  title: ComponentChildren;
  about?: ComponentChildren;
  figures: ComponentChildren;
  commands: Command[];
  /** Beside the table, or under it on a phone. */
  side?: ComponentChildren;
  /** Before the status line, and after it. */
  strip?: ComponentChildren;
  crowd?: ComponentChildren;
  calm?: boolean;
  /** The table, and whatever is laid over it. */
  children: ComponentChildren;
}

export function Frame(props: Props) {
  const { title, about, figures, commands, side, strip, crowd, calm, children, ...said } = props;
  return (
    <Page layout="table">
      <div class={classes("play felt", Boolean(side) && "with-side", calm && "calm")}>
        <div class="play-head">
          <div class="play-title">
            <h1>{title}</h1>
            <p class="play-about">{about}</p>
          </div>
          <dl class="play-figures numeric">{figures}</dl>
        </div>
        <div class="play-stage">{children}</div>
        {side && <div class="play-side">{side}</div>}
        <div class="play-foot">
          <div class="play-strip">{strip}</div>
          <StatusLine {...said} />
          <div class="play-crowd">{crowd}</div>
        </div>
        <Toolbar commands={commands} />
      </div>
    </Page>
  );
}
