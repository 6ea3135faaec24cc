import { useEffect, useMemo } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { formatAgo, isolate } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { InboxItem } from "#messages";
import { inbox, markRead } from "#state/inbox.ts";
import { Button } from "#ui/button.tsx";
import { useCloseDialog } from "#ui/dialog.tsx";
import { classes } from "#ui/dom.ts";
import { Icon, type IconName } from "#ui/icon.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { t } from "#words";
import { PushChoices } from "./push-choices.tsx";
import "./inbox.css";

const ICONS: Record<string, IconName> = {
  duel: "cards",
  duel_result: "cards",
  challenge: "flag",
  friend_request: "friends",
  tournament: "clock",
  overtaken: "chart",
  title: "trophy",
  medal: "trophy",
  problem: "alert",
};

export function Inbox() {
  return (
    <>
      <Loaded of={inbox}>{({ items }) => <Items items={items} />}</Loaded>
      <details class="inbox-settings">
        <summary>{t`Notifications`}</summary>
        <PushChoices />
      </details>
    </>
  );
}

/** Showing items marks them as read. Those that were new stay marked while this is open. */
function Items({ items }: { items: InboxItem[] }) {
  const fresh = useMemo(() => new Set<string>(), []);
  for (const { id, read } of items) if (!read) fresh.add(id);
  useEffect(() => void markRead(items).catch(explain), [items]);
  if (!items.length) {
    const text = t`Duels, friends’ requests and your news will come here.`;
    return <EmptyState icon="bell" title={t`Nothing is waiting`} text={text} />;
  }
  return (
    <ul class="list inbox">
      {items.map((item) => (
        <Item key={item.id} item={item} isNew={fresh.has(item.id)} />
      ))}
    </ul>
  );
}

function Item({ item, isNew }: { item: InboxItem; isNew: boolean }) {
  const close = useCloseDialog();
  return (
    <li class={classes(isNew && "unread")} data-kind={item.kind}>
      <Icon name={ICONS[item.kind] ?? "bell"} />
      <div>
        <a href={item.link} onClick={close}>
          {say(item.message_text)}
        </a>
        <small>
          {isNew && <span class="badge good">{t({ message: "New", context: "inbox" })}</span>}{" "}
          {formatAgo(item.at_ms, connection.now())}
        </small>
        {item.kind === "friend_request" && item.player && <Answers {...item.player} />}
      </div>
    </li>
  );
}

function Answers({ id, name }: { id: string; name: string }) {
  const shared = { size: "small", act: `friend:${id}` } as const;
  const who = isolate(name);
  return (
    <div class="row">
      <Button
        {...shared}
        kind="primary"
        label={t`Accept`}
        aria-label={t`Accept ${who}`}
        onClick={() => connection.request("friends.add", { player: id })}
      />
      <Button
        {...shared}
        label={t`Decline`}
        aria-label={t`Decline ${who}`}
        onClick={() => connection.request("friends.remove", { player: id })}
      />
    </div>
  );
}
