import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classes } from "./dom.ts";

/** "table" slims the navigation and gives the page the rest of the window; "screen" hides it. */
export type Layout = "table" | "screen";

export const SITE_NAME =
  document.querySelector<HTMLMetaElement>('[property="og:site_name"]')?.content ?? "";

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
  useLayout(layout);
  return <div class={classes("page", more)}>{children}</div>;
}

export function useTitle(title: string | undefined) {
  useLayoutEffect(() => {
    if (title) document.title = `${title} · ${SITE_NAME}`;
  }, [title]);
}

const layouts: Layout[] = [];

export function useLayout(layout: Layout | undefined) {
  const show = () => {
    document.body.dataset.layout = layouts.at(-1) ?? "document";
  };
  useLayoutEffect(() => {
    if (!layout) return;
    layouts.push(layout);
    show();
    return () => {
      layouts.splice(layouts.indexOf(layout), 1);
      show();
    };
  }, [layout]);
}
