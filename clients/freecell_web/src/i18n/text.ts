// The server's sentences, which come as a key and values. Their catalogue is fetched when needed.

import { signal } from "@preact/signals";
import { formatDay, formatDuration, formatList, formatNumber, isolate } from "./format.ts";
import { intl } from "./intl.ts";
import { language, locale } from "./language.ts";

export interface Text {
  key: string;
  args?: Record<string, unknown>;
}
/** By key: a pattern, or one for each plural category. */
type Phrases = Record<string, string | Record<string, string>>;

const RETRY_MS = 5000;
const loaded = signal<Record<string, Phrases>>({});
const loading = new Map<string, Promise<void>>();

export const phrasesAddress = (tag: string) => `/static/phrases/${tag}.json`;

/** Wait for this before `say`, where its result is kept and not drawn again, as in a share. */
export function loadPhrases(): Promise<void> {
  const tag = language.value;
  if (!loading.has(tag)) {
    const fetching = fetch(phrasesAddress(tag)).then(async (reply) => {
      const phrases = await reply.json();
      loaded.value = { ...loaded.peek(), [tag]: phrases };
    });
    const forget = () => {
      loading.delete(tag);
      loaded.value = { ...loaded.peek() };
    };
    loading.set(
      tag,
      fetching.catch(() => void setTimeout(forget, RETRY_MS)),
    );
  }
  return loading.get(tag) as Promise<void>;
}

/** A text in the reader's language. It is `meanwhile` until the catalogue has come. */
export function say({ key, args = {} }: Text, meanwhile = ""): string {
  const phrases = loaded.value[language.value];
  if (!phrases) loadPhrases();
  const phrase = phrases?.[key];
  if (!phrase) return meanwhile;
  const pattern =
    typeof phrase === "string"
      ? phrase
      : (phrase[intl(Intl.PluralRules, locale.value).select(Number(args.count))] ?? phrase.other);
  return pattern.replace(/\{\{|\}\}|\{(\w+)(?::(\w+))?\}/g, (brace, name, style) =>
    name ? inWords(args[name], style) : brace[0],
  );
}

function inWords(value: unknown, style?: string): string {
  if (Array.isArray(value)) return formatList(value.map((item) => inWords(item, style)));
  if (typeof value === "number") return (style === "time" ? formatDuration : formatNumber)(value);
  if (typeof value === "string") return style === "day" ? formatDay(value) : isolate(value);
  return value ? say(value as Text) : "";
}
