// This browser's subscription to web push.

import { connection } from "#connection/connection.ts";
import { refusal } from "#connection/errors.ts";
import { closestLanguage, language } from "#i18n/language.ts";
import { load, save } from "#storage/kept.ts";
import { t } from "#words";
import { asked } from "./remote.ts";

export const pushSettings = asked(
  "push",
  {},
  { changedBy: ["push.subscribe", "push.unsubscribe", "push.choose", "push.remind"] },
);

/** An iPad calls itself a Mac, but only Apple's touch devices have `standalone` and touch. */
export const needsInstalling = () =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** Why this browser cannot get pushes, or "" if it can. */
export function obstacle() {
  if (!isSecureContext) return t`Notifications need HTTPS, and this site is served without it.`;
  if (needsInstalling()) {
    return t`On an iPhone or iPad, notifications need the installed app. Press Share, then “Add to Home Screen”, and sign in there.`;
  }
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    return t`This browser cannot show notifications.`;
  }
  return Notification.permission === "denied"
    ? t`This browser blocks notifications from this site. Allow them in its settings.`
    : "";
}

/** Call it straight from a press: only then may the browser ask. */
export async function turnOn(key: string) {
  if ((await Notification.requestPermission()) !== "granted") {
    throw refusal(obstacle() || t`The browser was not given permission.`);
  }
  await subscribeAfresh(key);
}

export async function turnOff() {
  await connection.request("push.unsubscribe", {}, { retry: true });
  await forget();
}

/**
 * Keeps the subscription true after a change of language or of player. The last player's ends. An
 * account that signs in here gets a new one, and a new guest does not.
 */
export async function keepSubscribed() {
  const { key, subscribed } = await connection.request("push", {}, { retry: true });
  const isSamePlayer = load("push") === connection.player.peek()?.id;
  if (!key || obstacle() || Notification.permission !== "granted") return turnOff();
  const present = await (await manager()).getSubscription();
  if (present && subscribed && isSamePlayer) return tellServer(present);
  const isWanted = isSamePlayer || (await connection.request("account")).claimed;
  return isWanted ? subscribeAfresh(key) : forget();
}

const manager = async () => (await navigator.serviceWorker.ready).pushManager;

async function forget() {
  save("push", null);
  if (!obstacle()) await (await (await manager()).getSubscription())?.unsubscribe();
}

async function subscribeAfresh(applicationServerKey: string) {
  await forget();
  const subscription = await (await manager())
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => {
      throw refusal(t`The browser could not reach its push service.`);
    });
  await tellServer(subscription);
}

async function tellServer(subscription: PushSubscription) {
  const { endpoint = "", keys = {} } = subscription.toJSON();
  const reader = { language: closestLanguage([language.peek()]), site: location.origin };
  const fields = { endpoint, p256dh: keys.p256dh, auth: keys.auth, ...reader };
  await connection.request("push.subscribe", fields, { retry: true });
  save("push", connection.player.peek()?.id);
}
