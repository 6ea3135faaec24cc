// Builds elements for the table, which is drawn outside Preact. Strings become text, never markup.

export type Child = Node | string | number | false | null | undefined | Child[];

/**
 * Attributes by their HTML names; those that are null, undefined or false are left out (but
 * `aria-*` keeps "false"). `onclick` and the like take listeners, `style` a map of CSS properties,
 * and `class` a string or a list that may hold falsy entries.
 */
type Attributes = Record<string, unknown> | null;

export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ") || undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes?: Attributes,
  ...children: Child[]
) {
  return build(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes?: Attributes,
  ...children: Child[]
) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. */
export function fill(parent: Element, ...children: Child[]) {
  parent.replaceChildren(...nodes(children));
}

function build<Built extends HTMLElement | SVGElement>(
  element: Built,
  attributes: Attributes | undefined,
  children: Child[],
) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value as EventListener);
    else if (name === "class") element.setAttribute(name, classes(...[value].flat()) ?? "");
    else if (name === "style") {
      for (const [property, set] of Object.entries(value)) element.style.setProperty(property, set);
    } else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [String(child)] : [];
}
