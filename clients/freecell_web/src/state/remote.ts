// What the server knows, as signals. A fact is asked for when something first shows it, is kept
// true for as long as anything does, and is then forgotten, so that nothing stale can be shown.

import { type Signal, signal, untracked } from "@preact/signals";
import { type AnyRequest, connection, type RequestArguments } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { effectUntil, every } from "#connection/timers.ts";
import type { Messages, Replies, Requests } from "#messages";

export interface Remote<T> {
  /** Undefined until it has come, and after a refusal. */
  readonly value: T | undefined;
  readonly error: unknown;
  /** Reads it again, if anything shows it. The old value stays on view meanwhile. */
  refresh(): Promise<void>;
  /** Shows the reply to a change at once, ahead of its event. */
  set(value: T): void;
}

/** When a fact is read again, besides after a lost connection and for another player. */
interface Freshness<T> {
  /** After these events, and after these requests of this tab's. */
  changedBy?: (keyof Messages | keyof Requests)[];
  /** At the server's midnight. */
  daily?: boolean;
  /** At this time of the server's. */
  expires?: (value: T) => number | null | undefined;
  /** Not even on a return to the tab or after a lost connection: it never changes. */
  fixed?: boolean;
}

export interface Source<T> extends Freshness<T> {
  /** Signals that it reads before its first `await` are followed: a change reads it again. */
  read(signal: AbortSignal): Promise<T>;
  /** Passes on changes until the signal aborts. Without it, a return to the tab reads again. */
  listen?(shown: Remote<T>, signal: AbortSignal): void;
}

interface Entry<T> {
  state: Signal<{ value?: T; error?: unknown }>;
  refresh?: () => Promise<void>;
}

const entries = new Map<string, Entry<unknown>>();

/** The fact with this key. Call it anywhere, as often as you like: all get one signal. */
export function remote<T>(key: string, source: Source<T>): Remote<T> {
  const known = () => entries.get(key) as Entry<T> | undefined;
  const state = () => (known() ?? newEntry(key, source, handle)).state.value;
  const handle: Remote<T> = {
    get value() {
      return state().value;
    },
    get error() {
      return state().error;
    },
    refresh: async () => known()?.refresh?.(),
    set(value) {
      const entry = known();
      if (entry?.refresh) entry.state.value = { value };
    },
  };
  return handle;
}

/** The reply to a request. */
export function asked<Type extends keyof Requests>(
  type: Type,
  ...[fields, freshness]: RequestArguments<Type, Freshness<Replies[Type]>>
) {
  return remote(keyOf(type, fields), { ...freshness, read: reader(type, fields) });
}

interface Feed<T extends { type: string }> extends Freshness<T> {
  /** The request that ends the events. */
  stop: AnyRequest;
  /** Their type, which is the reply's. */
  event: T["type"];
  /** Tells its events from others of their type. */
  isOwn?: (event: T) => boolean;
}

/** The reply to a request that subscribes, which comes again as an event after each change. */
export function feed<Type extends keyof Requests>(
  type: Type,
  fields: Requests[Type],
  { stop, event, isOwn, ...freshness }: Feed<Replies[Type]>,
) {
  return remote<Replies[Type]>(keyOf(type, fields), {
    ...freshness,
    read: reader(type, fields),
    listen(shown, signal) {
      const hear = (message: unknown) => {
        if (isOwn?.(message as Replies[Type]) ?? true) shown.set(message as Replies[Type]);
      };
      connection.on(event as keyof Messages, hear, signal);
      signal.addEventListener("abort", () => {
        if (connection.status.peek() !== "online") return;
        connection.send(stop as [keyof Requests, never]).catch(explain);
      });
    },
  });
}

/** The server's day, as YYYY-MM-DD, and when it ends. */
export const today = remote("today", {
  read: reader("daily", {}),
  expires: (daily) => daily.ends_ms,
}) as Remote<{ day: string; ends_ms: number }>;

function reader<Type extends keyof Requests>(type: Type, fields?: unknown) {
  return (signal: AbortSignal) =>
    connection.send<Type>([type, fields as Requests[Type]], { signal, retry: true });
}

function keyOf(type: string, fields: unknown) {
  const given = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);
  return JSON.stringify([type, given.sort()]);
}

function newEntry<T>(key: string, source: Source<T>, handle: Remote<T>) {
  let following: AbortController | undefined;
  let leaving: ReturnType<typeof setTimeout> | undefined;
  // Starting and stopping are deferred, since one view often replaces another of the same fact.
  const entry: Entry<T> = {
    state: signal(
      {},
      {
        watched() {
          clearTimeout(leaving);
          if (following) return;
          following = new AbortController();
          const { signal } = following;
          queueMicrotask(() => follow(entry, source, handle, signal));
        },
        unwatched() {
          // A `computed` that is shown again lets go of its forgotten entry once more.
          if (entries.get(key) !== entry) return;
          leaving = setTimeout(() => {
            entries.delete(key);
            following?.abort();
            entry.state.value = {}; // so that a `computed` asks for the fact again
          });
        },
      },
    ),
  };
  entries.set(key, entry);
  return entry;
}

function follow<T>(entry: Entry<T>, source: Source<T>, handle: Remote<T>, signal: AbortSignal) {
  const { state } = entry;
  let reading = new AbortController();
  const refresh = async () => {
    reading.abort();
    reading = new AbortController();
    const current = AbortSignal.any([signal, reading.signal]);
    const next = await new Promise<T>((resolve) => {
      let isFirst = true;
      effectUntil(current, () => {
        if (isFirst) resolve(source.read(current));
        else queueMicrotask(refresh);
        isFirst = false;
      });
    }).then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (!current.aborted) state.value = next;
  };
  entry.refresh = () => untracked(refresh);

  const { changedBy, expires } = source;
  const startOver = () => {
    state.value = {};
    refresh();
  };
  connection.onOtherPlayer(startOver, signal);
  if (!source.fixed) connection.onReconnect(refresh, signal);
  if (!source.fixed && !source.listen) {
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  }
  if (changedBy)
    connection.onActivity((type) => changedBy.includes(type as never) && refresh(), signal);
  if (expires) {
    // One long timer would run late on a device that has slept.
    let expired: unknown;
    const checkExpiry = () => {
      const current = state.peek();
      const at = current.value === undefined ? null : expires(current.value);
      if (!at || connection.now() < at || expired === current) return;
      expired = current;
      refresh();
    };
    every(1000, checkExpiry, signal);
  }
  if (source.daily) {
    let shownDay: string | undefined;
    effectUntil(signal, () => {
      const day = today.value?.day;
      if (day && shownDay && day !== shownDay) queueMicrotask(refresh);
      shownDay = day ?? shownDay;
    });
  }
  source.listen?.(handle, signal);
  refresh();
}
