import { isPortalRoute } from "../protocol/paths";
import type { PushPayload } from "../protocol/push/payload";
import type { WorkerMessage } from "../protocol/push/worker-messages";

declare const self: ServiceWorkerGlobalScope;

// Each push is shown: Safari takes the permission away from a site that keeps one silent.
self.addEventListener("push", (event) => {
  const { title, path, icon = "/icon-192.png", ...words } = event.data?.json() as PushPayload;
  event.waitUntil(self.registration.showNotification(title, { ...words, icon, data: path }));
});

/** An open page is used, without a reload, since it holds the login. */
async function open(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = windows.find(({ url }) => isPortalRoute(new URL(url).pathname));
  page?.postMessage({ kind: "open", path } satisfies WorkerMessage);
  await (page?.focus() ?? self.clients.openWindow(path));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
});
