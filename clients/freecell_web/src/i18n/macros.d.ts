// What `#words` offers: Lingui's macros, which the build turns into look-ups in the catalogue.

import type { ComponentChildren, VNode } from "preact";

export { ph, plural, select, selectOrdinal, t } from "@lingui/core/macro";

/** A sentence with elements in it. */
export function Trans(props: {
  children: ComponentChildren;
  context?: string;
  comment?: string;
}): VNode;

/** A plural inside `Trans`, or one with elements in it. `#` stands for the value. */
export function Plural(props: {
  value: number;
  _0?: ComponentChildren;
  one: ComponentChildren;
  other: ComponentChildren;
}): VNode;
