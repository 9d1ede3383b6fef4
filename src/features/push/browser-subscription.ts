import { isPortalRoute } from "../../protocol/paths";
import { ownSubscription } from "../../ui/browser/push-subscription";

export interface BrowserSubscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

const plain = (subscription: PushSubscription): BrowserSubscription => {
  const { endpoint, keys } = subscription.toJSON();
  return { endpoint, keys } as BrowserSubscription;
};

/** The replay lab shows the portal at the same origin, and must leave the real subscription alone. */
export const canPush = (): boolean => "PushManager" in window && isPortalRoute(location.pathname);

export async function readSubscription(): Promise<BrowserSubscription | undefined> {
  const own = canPush() ? await ownSubscription() : undefined;
  return own && plain(own);
}

/** Call it from a tap: only then may the browser ask. Gives nothing if the member says no. */
export async function subscribe(publicKey: string): Promise<BrowserSubscription | undefined> {
  if ((await Notification.requestPermission()) !== "granted") return undefined;
  const { pushManager } = await navigator.serviceWorker.ready;
  return plain(
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey }),
  );
}
