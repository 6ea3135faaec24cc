// The visitor's choice of language, which follows their account.

import { batch, effect } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import { closestLanguage } from "#i18n/language.ts";
import { setting } from "#storage/setting.ts";

/** Empty until the visitor chooses, and until then the browser's languages decide. */
export const chosenLanguage = setting<string>("language", "");
/** It was chosen here, and the account has yet to hear of it. */
const isUnsent = setting("language-unsent", false);

export function chooseLanguage(tag: string) {
  batch(() => {
    isUnsent.value = true;
    chosenLanguage.value = tag;
  });
}

export function shareLanguageWithAccount() {
  effect(() => {
    const ofAccount = connection.welcome.value?.language;
    if (ofAccount && !isUnsent.peek()) chosenLanguage.value = ofAccount;
  });
  effect(() => {
    const chosen = chosenLanguage.value;
    const language = closestLanguage([chosen]);
    if (connection.status.value !== "online" || language !== chosen) return;
    if (!isUnsent.value && connection.welcome.peek()?.language) return;
    connection.request("account.language", { language }, { retry: true }).then(
      () => {
        connection.updateWelcome({ language });
        if (chosenLanguage.peek() === language) isUnsent.value = false;
      },
      () => {}, // It is sent again with the next connection.
    );
  });
}
