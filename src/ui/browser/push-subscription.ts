/** This browser's own, if it has one. */
export async function ownSubscription(): Promise<PushSubscription | undefined> {
  if (!("PushManager" in window)) return undefined;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

/** It needs no network: the push service tells the server when that next sends. */
export function dropSubscription(): Promise<unknown> {
  return ownSubscription()
    .then((own) => own?.unsubscribe())
    .catch(() => undefined);
}
