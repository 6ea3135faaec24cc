import { connection } from "./connection/connection.js";
import { explain } from "./connection/errors.js";
import { startOutbox } from "./play/outbox.js";
import { guardPages } from "./players/door.js";
import { mountNavigation } from "./shell/navigation.js";
import { keepRelease } from "./shell/release.js";
import { showPage, startRouter } from "./shell/router.js";
import { load } from "./shell/storage.js";
import { followTheme } from "./shell/theme.js";
import { followWelcome } from "./shell/welcome-parts.js";
import { useStyles } from "./ui/styles.js";
import { toast } from "./ui/toast.js";

useStyles(import.meta.url, "./ui/base.css");
useStyles(import.meta.url, "./ui/controls.css");

// Leaving a page aborts whatever it was waiting for, which is no fault.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
});

followTheme();
connection.onSignedOut(() =>
  connection.ready().then(
    () => toast("You were signed out, and are now playing as a new guest."),
    () => toast("You were signed out. Sign in again to play here."),
  ),
);
connection.onOtherPlayer(() => showPage());
connection.on("account", ({ player, moderator }) => {
  if (connection.welcome) connection.welcome.moderator = moderator;
  connection.setPlayer(player);
});
connection.onPlayer(followWelcome);
startOutbox();
connection.open();
guardPages();
mountNavigation();
startRouter();
keepRelease();

if (load("recovery-code-owed")) {
  import("./players/recovery-code.js").then(({ remindOfCode }) => remindOfCode()).catch(explain);
}
new Promise((resolve) => connection.onPlayer(resolve))
  .then(() => import("./friends/notices.js"))
  .then(({ startNotices }) => startNotices(), explain);
