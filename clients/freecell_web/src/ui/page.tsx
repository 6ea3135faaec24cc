import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classes } from "./dom.ts";

/** "table" slims the navigation and gives the page the rest of the window; "screen" hides it. */
export type Layout = "table" | "screen";

export const siteName = signal(
  document.querySelector<HTMLMetaElement>('[property="og:site_name"]')?.content ?? "",
);

interface Props {
  title?: string;
  layout?: Layout;
  /** Such as "narrow". */
  class?: string;
  children?: ComponentChildren;
}

/** The root of every page. */
export function Page({ title, layout, class: more, children }: Props) {
  useTitle(title);
  return (
    <div class={classes("page", more)}>
      {layout && <BodyLayout layout={layout} />}
      {children}
    </div>
  );
}

export function useTitle(title: string | undefined) {
  const whole = title && `${title} · ${siteName.value}`;
  useLayoutEffect(() => {
    if (whole) document.title = whole;
  }, [whole]);
}

const layouts: Layout[] = [];

/** A page's first child, so that its effect comes before any that measures the page. */
function BodyLayout({ layout }: { layout: Layout }) {
  const show = () => {
    document.body.dataset.layout = layouts.at(-1) ?? "document";
  };
  useLayoutEffect(() => {
    layouts.push(layout);
    show();
    return () => {
      layouts.splice(layouts.indexOf(layout), 1);
      show();
    };
  }, [layout]);
  return null;
}
