import { describe, expect, it, vi } from "vitest";
import { getBalance, getContracts, getEvents, getUnreadCount } from "../../src/protocol/live/calls";
import { logout } from "../../src/protocol/accounts/member-calls";
import { getStatus, getWinners } from "../../src/protocol/live/topic-calls";
import { createRuntime } from "../../src/runtime";
import { connected, deposit, withVirtualTime, wait } from "../support/client";

withVirtualTime();

describe("link status", () => {
  it("goes from live to polling to offline and back, and says since when it is stale", async () => {
    const { server, link } = await connected();
    expect(link.status).toBe("live");

    server.link("socket-down");
    await wait(2_000);
    expect(link).toEqual({ status: "polling", staleSinceMs: null });

    const lastPollAtMs = Date.now() - 1_000;
    server.link("down");
    await wait(60_000);
    expect(link.status).toBe("offline");
    expect(Math.abs(link.staleSinceMs - lastPollAtMs)).toBeLessThan(20);

    server.link("up");
    await wait(5_100);
    expect(link).toEqual({ status: "live", staleSinceMs: null });
  });

  it("stays live when a poll fails beside a healthy socket", async () => {
    const { server, runtime, link } = await connected();
    server.reply({ path: getEvents.path, status: 500 });
    runtime.refresh();
    await wait(100);
    expect(link.status).toBe("live");
  });

  it("gives a socket up after 25 s of silence", async () => {
    const { server, link } = await connected();
    server.sockets.fault = () => undefined;
    await wait(24_000);
    expect(link.status).toBe("live");
    await wait(1_000);
    expect(link.status).toBe("polling");
  });

  it("tells a visitor too that they are offline", async () => {
    const { server, link } = await connected({}, { signedIn: false });
    server.link("down");
    await wait(2_000);
    expect(link.status).toBe("offline");
  });
});

describe("polling", () => {
  const POLLED = [getEvents, getBalance, getUnreadCount, getContracts, getWinners, getStatus];

  it.each([
    ["every 60 s while the socket is up", "up", 2],
    ["every 5 s while it is not", "socket-down", 24],
  ])("polls %s", async (_case, state, times) => {
    const { server, callsTo } = await connected();
    server.link(state);
    server.rest.requests.length = 0;
    await wait(120_000);
    expect(POLLED.map((call) => callsTo(call).length)).toEqual(POLLED.map(() => times));
  });

  it("polls at once on refresh, on waking and on a change of network", async () => {
    const { runtime, page, callsTo } = await connected();
    for (const nudge of [
      runtime.refresh,
      () => page.wakes$.next(),
      () => page.networkChanges$.next(),
    ]) {
      nudge();
      await wait(1);
    }
    expect(callsTo(getBalance)).toHaveLength(3);
  });

  it("asks nothing for a trial account that it may not ask", async () => {
    const { callsTo } = await connected({ member: { type: 4 } });
    await wait(61_000);
    expect([getBalance, getUnreadCount, getContracts].map((call) => callsTo(call).length)).toEqual([
      1, 0, 0,
    ]);
  });
});

describe("a login", () => {
  it("is live again within 10 s of a disconnect by the server and a refusal", async () => {
    const { server, link, login } = await connected();
    server.sockets.refusals.push("unavailable");
    server.sockets.peers[0].disconnect();
    await wait(10_000);

    expect(server.sockets.handshakes).toHaveLength(3);
    expect([link.status, login.status]).toEqual(["live", "signedIn"]);
  });

  it.each([
    ["on its socket", "up", "up"],
    ["when its socket reconnects", "down", "up"],
    ["by a poll", "down", "socket-down"],
  ])("that is found revoked %s ends and stops trying", async (_case, during, after) => {
    const { server, login, wallet, ports } = await connected();
    server.link(during);
    server.revoke();
    server.link(after);
    await wait(2_000);

    expect(login).toEqual({ status: "visitor", member: null, expired: true });
    expect([wallet.balance, ports.tabStorage.get("token")]).toEqual([0, undefined]);

    server.rest.requests.length = server.sockets.handshakes.length = 0;
    await wait(120_000);
    expect(
      [...server.rest.requests, ...server.sockets.handshakes].filter(({ token }) => token),
    ).toEqual([]);
  });

  it("shows nothing of the member before it, even when their reply arrives late", async () => {
    const { server, runtime, wallet, notices, login } = await connected();
    const other = server.state.addAccount({
      member: { username: "other" },
      wallet: { balance: 7_00 },
    });
    server.event(deposit(900_00));
    server.reply({ path: getBalance.path, delayMs: 3_000 });
    runtime.refresh();
    await wait(10);

    runtime.signOut();
    expect([wallet.balance, notices.history]).toEqual([0, []]);
    runtime.signIn(other.token);
    await wait(5_000);
    expect([login.member.account, wallet.balance, notices.history]).toEqual(["other", 7_00, []]);
  });

  it("that ends offline is ended on the server once that can be reached", async () => {
    const { server, runtime, login, callsTo } = await connected();
    server.link("down");
    runtime.signOut();
    await wait(20_000);
    expect([login.status, server.account.signedIn]).toEqual(["visitor", true]);

    server.link("up");
    await wait(60_000);
    expect([server.account.signedIn, callsTo(logout).length]).toEqual([false, 1]);
  });
});

it("starts nothing until told to, and leaves nothing behind when stopped", async () => {
  const { server, ports, stop } = await connected();
  stop();
  await wait(1_000);
  expect(server.sockets.peers).toEqual([]);

  server.close();
  createRuntime(ports);
  await wait(1_000);
  expect(vi.getTimerCount()).toBe(0);
});
