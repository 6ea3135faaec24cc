import { useEffect } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { formatNumber } from "#i18n/format.ts";
import { language } from "#i18n/language.ts";
import { inbox, markRead } from "#state/inbox.ts";
import { load } from "#storage/kept.ts";
import { address } from "#ui/address.ts";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Icon } from "#ui/icon.tsx";
import { lazy } from "#ui/lazy.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { plural, t } from "#words";
import "./bell.css";

const Inbox = lazy(async () => (await import("./inbox.tsx")).Inbox);

const openInbox = () =>
  openDialog(() => (
    <Dialog title={t`Inbox`}>
      <Inbox />
    </Dialog>
  ));

/** How many items are unread, and the way to them. */
export function Bell() {
  const unread = inbox.value?.items.filter(({ read }) => !read) ?? [];
  const { pathname, search } = address.value;
  const here = unread.filter(({ link }) => link === pathname || link === pathname + search);
  useLifetime(
    (signal) => {
      // Visiting an item's page marks it as read.
      const see = () => document.hidden || markRead(here).catch(explain);
      document.addEventListener("visibilitychange", see, { signal });
      see();
    },
    [here.map(({ id }) => id).join()],
  );
  usePush();
  const count = unread.length;
  const label = count
    ? plural(count, { one: "Inbox, # unread", other: "Inbox, # unread" })
    : t`Inbox`;
  return (
    <button type="button" class="bell" aria-label={label} title={label} onClick={openInbox}>
      <Icon name="bell" />
      {count > 0 && <b>{formatNumber(count)}</b>}
    </button>
  );
}

function usePush() {
  const token = connection.welcome.value?.token;
  useEffect(() => {
    if (token && load("push")) {
      import("#state/push.ts").then((push) => push.keepSubscribed()).catch(explain);
    }
  }, [token, language.value]);
}
