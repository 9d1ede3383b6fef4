import { ownSubscription } from "../../ui/browser/push-subscription";

export interface BrowserSubscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

const plain = (subscription: PushSubscription): BrowserSubscription => {
  const { endpoint, keys } = subscription.toJSON();
  return { endpoint, keys } as BrowserSubscription;
};

export async function readSubscription(): Promise<BrowserSubscription | undefined> {
  const own = await ownSubscription();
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
