import { screen } from "@testing-library/react";
import { afterEach, expect, it, vi } from "vitest";
import * as calls from "../../src/protocol/push/calls";
import { withVirtualTime } from "../support/client";
import { after, loaded, renderPortal } from "../support/portal";
import { click } from "../support/screen";

withVirtualTime();
afterEach(() => {
  delete window.PushManager;
  delete window.Notification;
  delete navigator.serviceWorker;
});

const OWN = {
  endpoint: "https://push.example/1",
  keys: { p256dh: "B".repeat(87), auth: "a".repeat(22) },
};
const CHOICES = { kinds: ["deposit"], salary: "off", amounts: true };

/** jsdom has no push, so this stands in for the browser's side of it. */
function browserWith({ permission = "granted", isSubscribed = false }) {
  const browser = { isSubscribed, ask: vi.fn(async () => permission) };
  const subscription = {
    toJSON: () => OWN,
    unsubscribe: async () => (browser.isSubscribed = false),
  };
  const pushManager = {
    getSubscription: async () => (browser.isSubscribed ? subscription : null),
    subscribe: async () => ((browser.isSubscribed = true), subscription),
  };
  Object.assign(window, {
    PushManager: {},
    Notification: { requestPermission: browser.ask },
  });
  navigator.serviceWorker = Object.assign(new EventTarget(), {
    ready: Promise.resolve({ pushManager }),
    getRegistration: async () => ({ pushManager }),
  });
  return browser;
}

async function signInWith(content) {
  const portal = await renderPortal({ signedIn: false });
  portal.server.reply({ path: calls.getPushSubscriptions.path, value: { content }, always: true });
  await portal.run({ action: "login" });
  await loaded();
  return portal;
}
const sentTo = (portal, call) => portal.callsTo(call).map(({ input }) => input);

it("asks the browser only on a tap, starts with no amounts, and ends on both sides", async () => {
  const browser = browserWith({});
  const portal = await renderPortal();
  await portal.navigate("/member/push");
  await loaded();
  expect(browser.ask).not.toHaveBeenCalled();

  await click("Turn on");
  await loaded();
  await click("A message arrives", "checkbox");
  await loaded();
  await click("Turn off");
  await loaded();
  expect(sentTo(portal, calls.savePushSubscription)).toMatchObject([
    { ...OWN, kinds: calls.PUSH_KINDS, amounts: false },
    { ...OWN, kinds: ["deposit", "withdrawal", "contract"] },
    { endpoint: OWN.endpoint },
  ]);
  expect(browser.isSubscribed).toBe(false);
});

it("says so when the browser refuses, and saves nothing", async () => {
  browserWith({ permission: "denied" });
  const portal = await renderPortal();
  await portal.navigate("/member/push");
  await loaded();
  await click("Turn on");
  expect(screen.getByRole("alert").textContent).toMatch(/blocked for this site/);
  expect(portal.callsTo(calls.savePushSubscription)).toEqual([]);
});

it("takes this browser's subscription into a new login, and reports while in view", async () => {
  browserWith({ isSubscribed: true });
  const portal = await signInWith([{ ...CHOICES, p256dh: OWN.keys.p256dh }]);
  expect(sentTo(portal, calls.savePushSubscription)).toMatchObject([{ ...OWN, ...CHOICES }]);

  await after(undefined, calls.IN_VIEW_EVERY_MS);
  await portal.run({ action: "hide" });
  await after(undefined, 3 * calls.IN_VIEW_EVERY_MS);
  expect(sentTo(portal, calls.reportView).map(({ inView }) => inView)).toEqual([true, true, false]);
});

it("ends a subscription that an earlier member left in this browser", async () => {
  const browser = browserWith({ isSubscribed: true });
  const portal = await signInWith([]);
  expect([browser.isSubscribed, portal.callsTo(calls.reportView)]).toEqual([false, []]);
});
