import type { PageMessage, WorkerMessage } from "../protocol/push/worker-messages";

/** Lets the first screen have the network to itself. */
const REGISTER_AFTER_MS = 3_000;

/** Absent on plain http, and in some private windows. */
const workers = (): ServiceWorkerContainer | undefined =>
  "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

async function register(container: ServiceWorkerContainer, script: string): Promise<void> {
  const registration = await container.register("/sw.js");
  const introduce = (): void => registration.waiting?.postMessage({ script } satisfies PageMessage);
  const follow = (): void => registration.installing?.addEventListener("statechange", introduce);
  introduce();
  follow();
  registration.addEventListener("updatefound", follow);
  // An installed app is seldom loaded again, which is when a browser looks for a release by itself.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(introduce, () => undefined);
  });
}

/** Keeps the portal's files on the device. The portal works as well where that is refused. */
export function installServiceWorker(script: string): void {
  const container = workers();
  if (container)
    setTimeout(() => void register(container, script).catch(() => undefined), REGISTER_AFTER_MS);
}

/** Returns how to stop. */
export function listenToServiceWorker(hear: (message: WorkerMessage) => void): () => void {
  const listener = ({ data }: MessageEvent<WorkerMessage>): void => hear(data);
  workers()?.addEventListener("message", listener);
  return () => workers()?.removeEventListener("message", listener);
}
