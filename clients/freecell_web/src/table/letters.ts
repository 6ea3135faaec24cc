// The letters on Aces and court cards. Notation and exports always use the English ones.

import { computed } from "@preact/signals";
import { language } from "#i18n/language.ts";
import { localLetters } from "./settings.ts";

const ENGLISH = "AJQK";
/** Decks in the other languages carry the English letters. */
const LETTERS: Record<string, string> = { de: "ABDK", fr: "AVDR", ru: "ТВДК" };

/** The present language's letters, if it has its own. */
export const lettersOfLanguage = computed<string | undefined>(() => LETTERS[language.value]);

export const letters = computed(() => (localLetters.value && lettersOfLanguage.value) || ENGLISH);

export const rankLetter = (rank: string) => letters.value[ENGLISH.indexOf(rank)] ?? rank;
