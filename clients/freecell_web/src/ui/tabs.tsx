import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./tabs.css";

export interface Tab {
  value: string;
  label: ComponentChildren;
  /** Rendered only while it is chosen. */
  content: ComponentChildren;
}

interface Props {
  /** Read out, not shown. */
  label: string;
  /** Falsy ones are left out. */
  tabs: (Tab | false | null | undefined)[];
  /** One that names no tab chooses the first. */
  value: string | null;
  onChange: (value: string) => void;
}

export function Tabs({ label, tabs: given, value, onChange }: Props) {
  const tabs = given.filter((tab) => !!tab);
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const chosen = Math.max(
    tabs.findIndex((tab) => tab.value === value),
    0,
  );
  const buttonAt = (index: number) => list.current?.children[index] as HTMLElement;
  const onKeyDown = (event: KeyboardEvent) => {
    const right = document.dir === "rtl" ? -1 : 1;
    const steps = { ArrowLeft: chosen - right, ArrowRight: chosen + right, Home: 0, End: -1 };
    if (!(event.key in steps)) return;
    event.preventDefault();
    const index = (steps[event.key as keyof typeof steps] + tabs.length) % tabs.length;
    onChange(tabs[index].value);
    buttonAt(index).focus();
  };
  // On a narrow screen the list scrolls sideways, and the chosen tab may lie beyond its edge.
  useLayoutEffect(() => {
    if (!list.current) return;
    const [tab, all] = [buttonAt(chosen), list.current].map((one) => one.getBoundingClientRect());
    list.current.scrollLeft +=
      Math.max(tab.right - all.right, 0) + Math.min(tab.left - all.left, 0);
  }, [chosen]);
  return (
    <div class="stack">
      <div ref={list} class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-controls={id}
            aria-selected={index === chosen}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div key={tabs[chosen].value} role="tabpanel" id={id} aria-labelledby={`${id}-${chosen}`}>
        {tabs[chosen].content}
      </div>
    </div>
  );
}
