import { type ComponentChildren, cloneElement, type VNode } from "preact";
import { i18n, type Message } from "./language.ts";

interface Props extends Message {
  components?: Record<string, VNode>;
}

const TAG = /<(\w+)>(.*?)<\/\1>|<(\w+)\/>/s;

/** What `<Trans>` becomes. Values go in after the tags are read, so users' text stays text. */
export function Trans({ values = {}, components = {}, ...message }: Props) {
  const marks = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? value : `<_${name}/>`,
  ]);
  const build = (text: string): ComponentChildren[] => {
    const tag = TAG.exec(text);
    if (!tag) return [text];
    const [whole, paired, inner = "", lone = ""] = tag;
    const element = paired
      ? cloneElement(components[paired], null, build(inner))
      : (components[lone] ?? values[lone.slice(1)]);
    return [text.slice(0, tag.index), element, ...build(text.slice(tag.index + whole.length))];
  };
  return build(i18n._({ ...message, values: Object.fromEntries(marks) }));
}
