import { connection } from "#connection/connection.ts";
import { isCodeOwed, newCode } from "#state/account.ts";
import { isStorageFull } from "#storage/local.ts";
import { Overlays } from "#ui/dialog.tsx";
import { lazy } from "#ui/lazy.tsx";
import { Toast } from "#ui/toast.tsx";
import { UrgentNotices } from "#widgets/friends/notices.tsx";
import { t } from "#words";
import { Navigation } from "./navigation.tsx";
import { CurrentPage } from "./router.tsx";

const QUIET = { quiet: true };
const Announcement = lazy(async () => (await import("./announcement.tsx")).Announcement, QUIET);
const BanNotice = lazy(
  async () => (await import("#widgets/account/ban-notice.tsx")).BanNotice,
  QUIET,
);
const RecoveryCodeNotice = lazy(
  async () => (await import("#widgets/account/recovery-code.tsx")).RecoveryCodeNotice,
  QUIET,
);

export function App() {
  const announcement = connection.welcome.value?.announcement;
  return (
    <>
      <Navigation />
      {announcement && <Announcement text={announcement} />}
      {connection.welcome.value?.banned && <BanNotice class="ban-banner" />}
      <main id="main" tabIndex={-1}>
        <CurrentPage />
      </main>
      <Notices />
      <Overlays />
    </>
  );
}

/** Those that show on every page. */
function Notices() {
  return (
    <>
      {(isCodeOwed.value || newCode.value) && <RecoveryCodeNotice />}
      {connection.welcome.value && <UrgentNotices />}
      {isStorageFull.value && (
        <Toast kind="error">
          {t`This browser cannot save: its storage is full or switched off. Keep this page open until your game has been sent.`}
        </Toast>
      )}
    </>
  );
}
