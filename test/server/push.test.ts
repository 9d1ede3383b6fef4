import { importJWK, jwtVerify } from "jose";
import { afterAll, describe, expect, it } from "vitest";
import { isPushService } from "../../src/server/modules/push/push-service";
import { agentsOf, flat, MINUTE_MS } from "../support/agents";
import { PASSWORD } from "../support/api";
import { customer, decide, HOUR_MS } from "../support/cashier";
import { startPushService } from "../support/push-service";
import { withServer } from "../support/server";

const service = await startPushService();
afterAll(service.stop);
const server = withServer({ PUSH_ORIGINS: service.origin });
const { agent, player, offer, sign, stake, nextPeriod } = agentsOf(server);

const PATH = "/wps/v2/push/subscription";
async function subscribe(member, choices = {}, browser = service.browser()) {
  await server.must(member.call("PUT", PATH, { ...browser.subscription, ...choices }));
  return browser;
}
/** Runs the jobs, and gives what has been delivered. */
async function pushes(browser, afterMs = 0) {
  await server.advance(afterMs);
  return browser.pushes;
}
const titles = async (browser, afterMs) =>
  (await pushes(browser, afterMs)).map(({ title }) => title);
const deposit = async (member, amount = 250_00) => server.pay(await member.order(amount));
const saved = async (member) => (await member.get(`${PATH}s`)).content;

it("pushes a deposit once, signed, with no amount and nothing from before", async () => {
  const member = await server.member();
  await member.message("Old news");
  const browser = await subscribe(member);
  await deposit(member);

  // No job is run by hand: the event wakes it.
  await expect.poll(() => browser.pushes.length).toBe(1);
  expect(await pushes(browser, HOUR_MS)).toMatchObject([
    { title: "Deposit credited", body: "Tap to see the details.", path: "/member/depositRecord" },
  ]);

  const { publicKey } = await member.get("/wps/v2/push/key");
  const [, token, key] = /^vapid t=(.+), k=(.+)$/.exec(browser.requests[0].authorization);
  const [x, y] = [1, 33].map((at) =>
    Buffer.from(key, "base64url").toString("base64url", at, at + 32),
  );
  const jwk = await importJWK({ kty: "EC", crv: "P-256", x, y }, "ES256");
  await jwtVerify(token, jwk, { audience: service.origin });
  expect([key, browser.requests[0].ttl]).toEqual([publicKey, "86400"]);
  expect(JSON.stringify(await server.query("select * from push_subscriptions"))).not.toContain(
    service.origin,
  );
});

it("tells each browser the kinds that it chose, in the member's language", async () => {
  const member = await customer(server, { type: 1, balance: 1_000_00 });
  await server.query(`update members set language = 'TH' where id = '${member.id}'`);
  const withdrawal = await server.must(member.withdraw(300_00));
  const money = await subscribe(member, { kinds: ["withdrawal"], amounts: true });
  const words = await subscribe(member, { kinds: ["message", "contract"] });

  await server.must(decide(server, withdrawal, "reject", { reason: "No" }));
  await member.message("You won ₱500");
  await server.must(offer(null, member, "daily", flat(1_000)));
  await deposit(member);

  expect(await pushes(money)).toMatchObject([
    { lang: "th", title: expect.stringMatching(/ถอน/), body: expect.stringContaining("₱300.00") },
  ]);
  expect(words.pushes.map(({ path }) => path)).toEqual(["/member/messageV2", "/member/contracts"]);
  expect(JSON.stringify(words.pushes)).not.toContain("₱500");
});

it("is silent while any page is in view, and tells what a frozen page never showed", async () => {
  const member = await server.member();
  const browser = await subscribe(member, { amounts: true });
  const report = (page, inView) =>
    server.must(member.call("POST", "/wps/v2/push/view", { page, inView }));
  await report("desk", true);
  await report("phone", true);
  await report("phone", false);
  await member.message("Seen");
  expect(await pushes(browser)).toEqual([]);

  await report("desk", false);
  await member.message("Hidden");
  expect(await pushes(browser)).toMatchObject([{ body: "Hidden" }]);

  await report("phone", true);
  await member.message("Frozen");
  await server.query("update pages_in_view set until = now()");
  expect(await pushes(browser)).toMatchObject([{ body: "Hidden" }, { body: "Frozen" }]);
});

it("tells an excluded member of their money, and of nothing that could be an offer", async () => {
  const member = await customer(server, { balance: 1_000_00 });
  const withdrawal = await server.must(member.withdraw(300_00));
  await server.must(member.call("POST", "/wps/v2/exclusions", { days: 7 }));
  const browser = await subscribe(member);
  await member.message("Come back for 50 free spins");
  await server.must(decide(server, withdrawal, "approve"));
  expect(await titles(browser)).toEqual(["Withdrawal approved"]);
});

it("sums an hour's salary into one digest, and sends none for an empty hour", async () => {
  const top = await agent();
  const below = await player(top);
  await sign(null, top, "realtime", flat(10_000));
  await nextPeriod(HOUR_MS);
  await nextPeriod();
  const hourly = await subscribe(top, { salary: "hourly", amounts: true });
  const none = await subscribe(top);

  await stake(below, 1_000_00);
  await nextPeriod();
  await stake(below, 500_00);
  await nextPeriod();
  await subscribe(top, { salary: "hourly", amounts: true }, hourly);
  expect(hourly.pushes).toEqual([]);

  await nextPeriod(HOUR_MS);
  await server.advance(3 * MINUTE_MS);
  expect(await pushes(hourly, HOUR_MS)).toMatchObject([
    { body: "₱15.00 in all. Payments: 2", path: "/agentHome/agentIncome" },
  ]);
  expect(none.pushes).toEqual([]);
});

describe("a push service that fails", () => {
  it("is tried again, no sooner than it asks", async () => {
    const member = await server.member();
    const browser = await subscribe(member);
    browser.answers.push([503], [429, { "retry-after": "600" }]);
    await deposit(member);
    await server.advance(0);
    await server.advance(MINUTE_MS);
    expect([await titles(browser, 5 * MINUTE_MS), browser.requests.length]).toEqual([[], 2]);
    expect(await titles(browser, 6 * MINUTE_MS)).toEqual(["Deposit credited"]);
  });

  it("holds up no payment while it hangs", async () => {
    const member = await server.member();
    const browser = await subscribe(member);
    let answer;
    browser.answers.push(new Promise((resolve) => (answer = resolve)));
    await deposit(member);
    await expect.poll(() => browser.answers.length).toBe(0);
    await deposit(member);
    expect(await member.balance()).toBe(500_00);
    answer([201]);
    expect(await pushes(browser)).toHaveLength(2);
  });

  it("is not followed elsewhere, and loses a subscription that it says is gone", async () => {
    const member = await server.member();
    const [moved, gone, elsewhere] = [
      await subscribe(member),
      await subscribe(member),
      service.browser(),
    ];
    moved.answers.push([307, { location: elsewhere.subscription.endpoint }]);
    gone.answers.push([410]);
    await deposit(member);
    await server.advance(0);
    expect(elsewhere.requests).toEqual([]);
    expect(await saved(member)).toMatchObject([{ p256dh: moved.subscription.keys.p256dh }]);
  });
});

describe("a subscription", () => {
  const loginOf = async ({ username }) => {
    const token = await server.login(username);
    return { call: (method, path, body) => server.send(method, path, { token, body }) };
  };

  it("ends with its own login's sign-out, and outlives one that runs out", async () => {
    const member = await server.member();
    const other = await loginOf(member);
    const [kept, ended] = [await subscribe(member), await subscribe(other)];
    await server.must(other.call("DELETE", "/wps/session/logout"));
    await server.query(`update logins set expires_at = now() where member_id = '${member.id}'`);
    await member.message("Hello");
    expect([await titles(kept), ended.requests]).toEqual([["New message"], []]);
  });

  it("ends on every other browser when the password changes", async () => {
    const member = await server.member();
    await subscribe(await loginOf(member));
    const { keys } = (await subscribe(member)).subscription;
    const newPassword = "another horse 9";
    await server.must(
      member.call("POST", "/wps/member/password", {
        oldPassword: PASSWORD,
        newPassword,
        confirmNewPassword: newPassword,
      }),
    );
    expect(await saved(member)).toMatchObject([{ p256dh: keys.p256dh }]);
  });

  it("belongs to the browser's latest member, who alone can end it", async () => {
    const [first, second] = [await server.member(), await server.member()];
    const browser = await subscribe(second, {}, await subscribe(first));
    const { endpoint } = browser.subscription;
    await first.call("DELETE", PATH, { endpoint });
    expect([(await saved(first)).length, (await saved(second)).length]).toEqual([0, 1]);
    await second.call("DELETE", PATH, { endpoint });
    expect(await saved(second)).toEqual([]);
  });

  it("is one of at most ten, with a sound key, at a known service", async () => {
    const member = await server.member();
    for (let made = 0; made < 11; made++) await subscribe(member);
    expect(await saved(member)).toHaveLength(10);

    const { endpoint, keys } = service.browser().subscription;
    const refusal = async (body) => (await member.call("PUT", PATH, body)).errorCode;
    expect(await refusal({ endpoint, keys: { ...keys, p256dh: "B".repeat(87) } })).toBe(
      "invalid_request",
    );
    expect(await refusal({ endpoint: `${server.url}/healthz`, keys })).toBe("push_service_unknown");
  });
});

// Only the address is judged: nothing is sent to any of these.
it.each([
  ["https://fcm.googleapis.com/fcm/send/a", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["https://web.push.apple.com/a", true],
  ["https://wns2-sg2p.notify.windows.com/w/?token=a", true],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://fcm.googleapis.com.example/a", false],
  ["https://fcm.googleapis.com@push.example/a", false],
  ["https://push.example/web.push.apple.com", false],
])("takes %s for a push service: %s", (endpoint, isKnown) => {
  expect(isPushService(endpoint, { pushOrigins: [] })).toBe(isKnown);
});
