import "#ui/tokens.css";
import "#ui/base.css";
import "#ui/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { connection } from "#connection/connection.ts";
import { startOutbox } from "#state/games/outbox.ts";
import { siteName } from "#ui/page.tsx";
import { FELTS, felt, theme } from "#ui/theme.ts";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";
import { App } from "./app.tsx";
import { startLanguage } from "./language.ts";
import { keepRelease } from "./release.ts";
import { startRouter } from "./router.tsx";
import { keepTranslatedTextLive } from "./translators.ts";

/** For the browser's console, and for tests. */
export { connection };

// Leaving a page aborts whatever it was waiting for, which is no fault.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
});
// A held key would press whichever button comes to have the focus, again and again.
addEventListener("keydown", (event) => {
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
});

effect(() => {
  Object.assign(document.documentElement.dataset, { theme: theme.value, felt: felt.value });
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", FELTS[felt.value]);
});
effect(() => {
  document.body.dataset.connection = connection.status.value;
});
connection.on("site", ({ site }) => {
  siteName.value = site.name;
});
connection.onSignedOut(() =>
  connection.ready().then(
    () => toast(t`You were signed out, and are now playing as a new guest.`),
    () => toast(t`You were signed out. Sign in again to play here.`),
  ),
);

startOutbox();
connection.open();
const speaking = startLanguage();
startRouter();
keepRelease();
speaking.then(() => {
  document.body.replaceChildren();
  render(<App />, document.body);
  keepTranslatedTextLive();
});
