// Shows each push as a notification, which opens its page.

declare const self: ServiceWorkerGlobalScope;

export function listenForPushes(icon: string) {
  self.addEventListener("push", (event) => {
    const { title, body, link, tag, lang } = event.data?.json() ?? {};
    const options = { body, tag, lang, icon, data: { link } };
    event.waitUntil(self.registration.showNotification(title, options));
  });
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(new URL(event.notification.data.link, location.origin).href));
  });
}

/** A tab that shows another page is left alone, since it may hold a game. */
async function open(url: string) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url));
}
