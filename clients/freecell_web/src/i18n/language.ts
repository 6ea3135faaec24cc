// The reader's language, and its catalogue. English is part of the code. Any other catalogue comes
// in two parts: the words of a first visit, and the rest.

import { computed, signal } from "@preact/signals";
import { storeId } from "#storage/kept.ts";
import { type Compiled, interpolate } from "./interpolate.ts";

/** Each under its own name. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  "pt-BR": "Português (Brasil)",
  ru: "Русский",
  ja: "日本語",
  "zh-Hans": "简体中文",
  ar: "العربية",
};
export type Language = keyof typeof LANGUAGES;
/** English, with every message marked and lengthened, to find words that are in no catalogue. */
export const MADE_UP = "en-XA";
export type Part = "first" | "rest";

type Messages = Record<string, Compiled>;
export interface Message {
  id: string;
  /** The English. */
  message: Compiled;
  values?: Record<string, unknown>;
}

const FIRST: Part[] = ["first"];
const ALL: Part[] = ["first", "rest"];
const FIRST_PAGE_MS = 4000;
export const isFirstVisit = storeId() === null;

const shown = signal({ language: "en", messages: {} as Messages, parts: FIRST });
const parts = new Map<string, Promise<Messages>>();
let wanted = "en";
let needed = FIRST;

/** The language on view. Whatever reads it, as every message does, follows a switch. */
export const language = computed(() => shown.value.language);

/** The made-up language has Greek dates, so that they too show no plain letter. */
const LOCALES: Record<string, string> = { en: "en-GB", [MADE_UP]: "el" };

/** What `Intl` is given. Clocks and cards have Western digits, so other numbers do too. */
export const locale = computed(() => `${LOCALES[language.value] ?? language.value}-u-nu-latn`);

/** The first of a reader's languages that we speak, whatever its region. */
export function closestLanguage(tags: readonly string[]): Language | undefined {
  const base = (tag: string) => tag.toLowerCase().split("-")[0];
  const spoken = Object.keys(LANGUAGES) as Language[];
  return tags.flatMap((tag) => spoken.filter((one) => base(one) === base(tag)))[0];
}

/** Shows a language once its catalogue is here. Rejects, and changes nothing, if that fails. */
export async function showLanguage(tag: string) {
  wanted = tag;
  const asked = needed;
  const loaded = await Promise.all(tag === "en" ? [] : asked.map((part) => fetchPart(tag, part)));
  if (tag !== wanted) return;
  if (asked !== needed) return showLanguage(tag);
  const messages: Messages = Object.assign({}, ...loaded);
  shown.value = { language: tag, messages, parts: asked };
}

/** Waits for the words beyond a first visit's. If they cannot be fetched, English stands in. */
export async function loadAllWords() {
  if (needed === FIRST) needed = ALL;
  if (wanted !== "en" && shown.peek().parts !== ALL) await showLanguage(wanted).catch(() => {});
}

/** The same for what can wait. On a first visit, the first page has the link to itself a while. */
export async function allWordsSoon() {
  const left = isFirstVisit && wanted !== "en" ? FIRST_PAGE_MS - performance.now() : 0;
  if (left > 0 && needed === FIRST) await new Promise((resolve) => setTimeout(resolve, left));
  await loadAllWords();
}

export const catalogueAddress = (tag: string, part: Part) =>
  `${import.meta.env.BASE_URL}words/${tag}.${part}.json`;

function fetchPart(tag: string, part: Part) {
  const address = catalogueAddress(tag, part);
  const loading = parts.get(address) ?? fetch(address).then((reply) => reply.json());
  parts.set(address, loading);
  loading.catch(() => parts.delete(address));
  return loading;
}

/** What the macros of `#words` call. */
export const i18n = {
  _({ id, message, values = {} }: Message) {
    const translation = shown.value.messages[id];
    if (!translation && needed === FIRST && language.peek() !== "en") loadAllWords();
    return interpolate(translation ?? message, values, translation ? locale.peek() : "en");
  },
};
