// Builds elements outside Preact, as the table does. Strings become text, never markup.

type Attributes = Record<string, string | number>;

export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ") || undefined;

export const h = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: string[]
) => build(document.createElement(tag), attributes, children);

export const svg = (tag: string, attributes: Attributes, ...children: SVGElement[]) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function build<Built extends Element>(
  element: Built,
  attributes: Attributes,
  children: (Node | string)[],
) {
  for (const name in attributes) element.setAttribute(name, `${attributes[name]}`);
  if (children.length) element.append(...children);
  return element;
}
