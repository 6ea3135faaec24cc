// Which language the visitor reads: the address's `lang`, their earlier choice, or the browser's.

import { effect } from "@preact/signals";
import { closestLanguage, language, MADE_UP, showLanguage } from "#i18n/language.ts";
import { chooseLanguage, chosenLanguage, shareLanguageWithAccount } from "#state/language.ts";
import { query, setQuery } from "#ui/address.ts";

/** Resolves when the first page can be drawn in it. */
export function startLanguage() {
  const asked = query("lang");
  if (asked !== null) {
    const known = asked === MADE_UP ? asked : closestLanguage([asked]);
    if (known) chooseLanguage(known);
    setQuery({ lang: null });
  }
  effect(() => {
    document.documentElement.lang = language.value;
    document.dir = language.value === "ar" ? "rtl" : "ltr";
    const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
    if (manifest) manifest.href = `${manifest.href.split("?")[0]}?lang=${language.value}`;
  });
  shareLanguageWithAccount();
  return new Promise((resolve) => {
    chosenLanguage.subscribe((chosen) => {
      showLanguage(chosen || (closestLanguage(navigator.languages) ?? "en")).then(resolve, resolve);
    });
  });
}
