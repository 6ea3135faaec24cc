import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { keep, kept } from "./address.ts";
import "./fold.css";

interface Props {
  /** Names it in the history, so that Back finds it as it was left. */
  name: string;
  label: string;
  children: ComponentChildren;
}

/** What few need, folded away. Its children are rendered only while it is open. */
export function Fold({ name, label, children }: Props) {
  const [isOpen, setOpen] = useState(kept(name) === "true");
  const toggle = (event: Event) => {
    event.preventDefault();
    keep({ [name]: String(!isOpen) });
    setOpen(!isOpen);
  };
  return (
    <details class="fold" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control */}
      <summary onClick={toggle}>{label}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
