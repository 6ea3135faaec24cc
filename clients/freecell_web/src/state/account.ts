import { computed, signal } from "@preact/signals";
import { connection } from "#connection/connection.ts";
import type { Account } from "#messages";
import { setting } from "#storage/setting.ts";
import { feed, remote } from "./remote.ts";

export const account = remote<Account>("account", {
  read: (signal) => connection.request("account", {}, { signal, retry: true }),
  listen: (shown, signal) => connection.on("account", shown.set, signal),
  changedBy: ["account.claim", "account.rename", "owner.claim"],
});

export const isOwner = computed(() => connection.welcome.value?.owner ?? false);

export const isPrivateServer = computed(
  () => connection.welcome.value?.features.includes("invite_only") ?? false,
);

/** True from asking for a recovery code until one is shown. */
export const isCodeOwed = setting("recovery-code-owed", false);

/** A recovery code that has yet to be kept. It stays on view whichever page is shown. */
export const newCode = signal<{ name: string; code: string } | null>(null);

export const waitingCases = feed(
  "moderation.watch",
  {},
  {
    stop: ["moderation.unwatch", {}],
    event: "moderation.waiting",
    changedBy: ["account"],
  },
);
