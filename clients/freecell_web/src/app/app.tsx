import { connection } from "#connection/connection.ts";
import { isStorageFull } from "#storage/local.ts";
import { Overlays } from "#ui/dialog.tsx";
import { lazy } from "#ui/lazy.tsx";
import { Toast } from "#ui/toast.tsx";
import { t } from "#words";
import { Navigation } from "./navigation.tsx";
import { CurrentPage } from "./router.tsx";

const QUIET = { quiet: true };
const Announcement = lazy(async () => (await import("./announcement.tsx")).Announcement, QUIET);

export function App() {
  const announcement = connection.welcome.value?.announcement;
  return (
    <>
      <Navigation />
      {announcement && <Announcement text={announcement} />}
      <main id="main" tabIndex={-1}>
        <CurrentPage />
      </main>
      <Companions />
      <Overlays />
    </>
  );
}

/** What goes with the visitor to every page. */
function Companions() {
  return (
    <>
      {isStorageFull.value && (
        <Toast kind="error">
          {t`This browser cannot save: its storage is full or switched off. Keep this page open until your game has been sent.`}
        </Toast>
      )}
    </>
  );
}
