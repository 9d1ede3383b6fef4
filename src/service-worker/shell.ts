// Keeps the files of one release. No answer of the API passes through here.
import { clientsClaim } from "workbox-core";
import { precache, PrecacheFallbackPlugin } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { isPortalRoute } from "../protocol/paths";
import type { PageMessage, WorkerMessage } from "../protocol/push/worker-messages";

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. A file whose name has a hash needs no revision. */
declare const SHELL_FILES: { url: string; revision: string | null }[];

const files = SHELL_FILES;
precache(files);
clientsClaim();

// The page carries the brand and the content policy of the moment, so the network comes first.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && isPortalRoute(url.pathname),
  new NetworkOnly({
    networkTimeoutSeconds: 5,
    plugins: [
      {
        // What a proxy answers while the server is away.
        fetchDidSucceed: ({ response }) =>
          response.status >= 500 ? Promise.reject(new Error()) : Promise.resolve(response),
      },
      new PrecacheFallbackPlugin({ fallbackURL: "/index.html" }),
    ],
  }),
);

// The cache also holds the files of a release that waits, which a newer page runs on already.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith("/assets/"),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

/** Taking over deletes the older files, so it waits until no page runs on them. */
async function answer({ script }: PageMessage, page: Pick<Client, "postMessage">): Promise<void> {
  if (!files.some(({ url }) => url === script)) {
    page.postMessage({ kind: "outdated" } satisfies WorkerMessage);
    return;
  }
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.length === 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.source instanceof Client)
    event.waitUntil(answer(event.data as PageMessage, event.source));
});
