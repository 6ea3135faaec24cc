import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Words that keep changing, such as a clock. A browser that translates the page swaps its text
 * nodes for its own, so these are written afresh each time.
 */
export function LiveText({ children }: { children: string | number }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => element.current?.replaceChildren(String(children)), [children]);
  return <span ref={element} translate={false} />;
}
