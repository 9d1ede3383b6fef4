import { describe, expect, it, vi } from "vitest";
import { getBalance, getContracts, getEvents, getSnapshot } from "../../src/protocol/live/calls";
import {
  connected,
  deposit,
  message,
  noticedSeqs,
  unsent,
  withVirtualTime,
  wait,
} from "../support/client";

withVirtualTime();

const frameOf = (server, ...events) =>
  server.frame("events", { epoch: server.account.log.epoch, head: events.at(-1).seq, events });

describe("delivery", () => {
  it("adds up 200 credits, each once and in order, while the link drops several times", async () => {
    const { server, runtime, wallet, salary } = await connected();
    for (let credit = 1; credit <= 200; credit++) {
      if (credit % 40 === 10) server.link(credit % 80 === 10 ? "down" : "socket-down");
      if (credit % 40 === 20) server.link("up");
      // The salary store keeps every payment, so it shows what was applied and in which order.
      server.event({
        type: "salary.settled",
        data: { amount: 1_00, periodEnd: new Date(credit).toISOString() },
      });
      await wait(300);
    }
    runtime.refresh();
    await wait(6_000);

    expect(wallet.balance).toBe(300_00);
    expect(salary.settlements.map(({ periodEnd }) => Date.parse(periodEnd)).reverse()).toEqual(
      Array.from({ length: 200 }, (_, index) => index + 1),
    );
    expect(server.sockets.handshakes.length).toBeGreaterThan(3);
  });

  it.each([true, false])(
    "reaches event 4 from frames 4, 2, 3, 4 (REST answering: %s)",
    async (restAnswers) => {
      const { server, wallet, notices } = await connected();
      server.event(deposit(1_00));
      const [two, three, four] = unsent(server, deposit(2_00), deposit(3_00), deposit(4_00));
      server.rest.reachable = restAnswers;
      for (const event of [four, two, three, four]) {
        frameOf(server, event);
        await wait(200);
      }

      expect(wallet).toMatchObject({ balance: 110_00, version: 4 });
      expect(noticedSeqs(notices)).toEqual([1, 2, 3, 4]);
    },
  );

  it("fetches what a heartbeat says it has missed", async () => {
    const { server, wallet } = await connected();
    unsent(server, deposit(7_00));
    await wait(10_000);
    expect(wallet.balance).toBe(107_00);
  });

  it("raises one notice for one message after five reconnects", async () => {
    const { server, badges, notices } = await connected();
    for (let drops = 0; drops < 5; drops++) {
      server.sockets.peers[0].drop();
      await wait(6_000);
    }
    server.event(message());
    await wait(70_000);

    expect(server.sockets.handshakes).toHaveLength(6);
    expect([badges.messages, noticedSeqs(notices)]).toEqual([1, [1]]);
  });

  it("resumes from its cursor", async () => {
    const { server } = await connected();
    server.event(deposit(1_00), deposit(1_00));
    server.sockets.peers[0].drop();
    await wait(1_000);
    expect(server.sockets.handshakes.map(({ seq }) => seq)).toEqual([0, 2]);
  });
});

describe("polls beside pushes", () => {
  it("keeps a pushed 150.00 when a held-back 100.00 arrives", async () => {
    const { server, runtime, wallet, callsTo } = await connected();
    server.reply({ path: getBalance.path, delayMs: 3_000 });
    runtime.refresh();
    await wait(100);
    server.event(deposit(50_00));
    await wait(4_000);

    expect(callsTo(getBalance)).toHaveLength(1);
    expect(wallet.balance).toBe(150_00);
  });

  it("does not bring an answered offer back with a held-back listing", async () => {
    const { server, runtime, contracts } = await connected();
    server.event({ type: "contract.requested", data: { id: "c" } });
    server.reply({ path: getContracts.path, delayMs: 3_000 });
    runtime.refresh();
    await wait(100);
    server.event({ type: "contract.updated", data: { id: "c", status: "rejected" } });
    await wait(4_000);
    expect(contracts.pending).toEqual([]);
  });

  it("still raises the notice of an event whose balance a poll brought first", async () => {
    const { server, runtime, wallet, notices } = await connected();
    unsent(server, deposit(5_00));
    server.reply({ path: getEvents.path, delayMs: 2_000 });
    runtime.refresh();
    await wait(1_000);
    expect([wallet.balance, noticedSeqs(notices)]).toEqual([105_00, []]);
    await wait(2_000);
    expect(noticedSeqs(notices)).toEqual([1]);
  });
});

describe("errors", () => {
  it("goes on polling after an HTTP 500", async () => {
    const { server, wallet, link } = await connected();
    server.link("socket-down");
    for (const { path } of [getBalance, getEvents]) server.reply({ path, status: 500 });
    server.event(deposit(5_00));
    await wait(2_000);
    expect([wallet.balance, link.status]).toEqual([100_00, "offline"]);
    await wait(5_000);
    expect([wallet.balance, link.status]).toEqual([105_00, "polling"]);
  });

  it.each([
    [
      "lacks its amount",
      ({ data: { amount: _amount, ...data }, ...event }) => ({ ...event, data }),
    ],
    ["is of an unknown type", (event) => ({ ...event, type: "jackpot.hit" })],
  ])(
    "reports and steps over an event that %s, and polls for what it changed",
    async (_case, spoil) => {
      const { server, wallet, notices, reports } = await connected();
      frameOf(server, spoil(unsent(server, deposit(5_00))[0]));
      await wait(200);
      expect(wallet.balance).toBe(105_00);

      server.event(deposit(1_00));
      await wait(200);
      expect([wallet.balance, noticedSeqs(notices)]).toEqual([106_00, [2]]);
      expect(reports).toEqual(["Event 1 is malformed or unknown"]);
    },
  );

  it("follows the wallet through a run of unknown events, with few polls", async () => {
    const { server, wallet, callsTo } = await connected();
    server.rest.script.push(...Array(50).fill({ path: getBalance.path, delayMs: 9_000 }));
    for (let count = 1; count <= 50; count++) {
      frameOf(server, { ...unsent(server, deposit(1))[0], type: "jackpot.hit" });
      await wait(200);
      expect(wallet.balance).toBe(100_00 + count);
    }
    expect(callsTo(getBalance)).toHaveLength(3);
  });

  it("survives messages that make no sense", async () => {
    const { server, wallet, reports, callsTo } = await connected();
    server.frame("events", "nonsense");
    server.frame("events", { epoch: "epoch-1", head: 0, events: [null, 7, {}] });
    server.frame("latest", { topic: "winners", version: 9, data: { list: 3 } });
    server.frame("events", { epoch: "epoch-1", head: 99, events: [] });
    await wait(30_000);
    server.event(deposit(1_00));
    await wait(0);

    expect(wallet.balance).toBe(101_00);
    expect(reports).toHaveLength(3);
    expect(callsTo(getEvents)).toHaveLength(1);
  });

  it("keeps asking for a first snapshot that fails, and opens no socket before it", async () => {
    const { server, runtime, wallet, link } = await connected({}, { signedIn: false });
    for (let failures = 0; failures < 3; failures++)
      server.reply({ path: getSnapshot.path, status: 503 });
    runtime.signIn(server.account.token);
    await wait(1_000);
    expect([link.status, server.sockets.peers]).toEqual(["offline", []]);
    await wait(4_000);
    expect([link.status, wallet.balance]).toEqual(["live", 100_00]);
  });
});

describe("resync", () => {
  it("reloads a snapshot when over 5,000 behind, and says so once", async () => {
    const { server, wallet, notices, callsTo } = await connected();
    server.link("down");
    server.event(...Array(5_001).fill(deposit(1)));
    server.link("up");
    await wait(6_000);

    expect(wallet.balance).toBe(150_01);
    expect(callsTo(getSnapshot)).toHaveLength(2);
    expect(notices.history).toMatchObject([{ kind: "summary", count: null }]);
  });

  it("takes a lower version in a new epoch, and ignores a reply from the old one", async () => {
    const { server, runtime, wallet, salary } = await connected();
    server.event({ type: "salary.settled", data: { amount: 900_00 } });
    server.reply({ path: getBalance.path, delayMs: 3_000 });
    runtime.refresh();
    await wait(100);
    server.restore({ balance: 20_00 });
    await wait(5_000);

    expect(wallet).toMatchObject({ balance: 20_00, epoch: "epoch-2", version: 0 });
    expect(salary.total).toBe(0);
  });

  it("keeps the contracts until their new listing has come, and forgets an old epoch's notices", async () => {
    const { server, contracts, notices } = await connected();
    server.event({ type: "contract.updated", data: { status: "accepted" } });
    await wait(200);
    server.reply({ path: getContracts.path, status: 500 });
    server.frame("resync", { epoch: "epoch-1", head: 1 });
    await wait(3_000);
    expect([contracts.held.length, noticedSeqs(notices)]).toEqual([1, [1]]);

    server.restore();
    await wait(3_000);
    expect(noticedSeqs(notices)).toEqual(["summary"]);
  });

  it("fetches what was sent while the snapshot was on its way", async () => {
    const { server, wallet } = await connected();
    server.reply({ path: getSnapshot.path, delayMs: 1_000 });
    server.restore();
    await wait(500);
    server.event(deposit(3_00));
    await wait(700);
    expect(wallet.balance).toBe(103_00);
  });
});

describe("a page that was frozen while a withdrawal was approved", () => {
  const approval = {
    type: "withdrawal.updated",
    data: { status: "approved", amount: 40_00, wallet: { balance: 60_00 } },
  };

  it.each([
    ["the page says that it woke", ({ wakes$ }) => wakes$.next()],
    ["only the clock shows it", () => undefined],
  ])("is current within 5 s when %s", async (_case, announce) => {
    const { server, page, wallet, notices } = await connected();
    // The socket died unnoticed, and no timer ran meanwhile.
    server.sockets.fault = () => undefined;
    server.event(approval);
    vi.setSystemTime(Date.now() + 120_000);
    announce(page);
    await wait(5_000);

    expect([wallet.balance, noticedSeqs(notices)]).toEqual([60_00, [1]]);
  });
});

describe("a phone whose socket died unnoticed", () => {
  it.each([
    ["is unlocked after an hour", 3_600_000, "wakes$"],
    ["comes back from a wallet app", 15_000, "wakes$"],
    ["moves from Wi-Fi to mobile data", 0, "networkChanges$"],
  ])("is current, and hears what follows, within 2 s when it %s", async (_case, awayMs, sign) => {
    const { server, page, wallet, link } = await connected();
    const credit = (amount) => server.event({ type: "deposit.credited", data: { amount } });
    server.sockets.fault = (deliver) => server.sockets.handshakes.length > 1 && deliver();
    credit(10_00);
    vi.setSystemTime(Date.now() + awayMs);
    expect(wallet.balance).toBe(100_00);

    page[sign].next();
    await wait(200);
    expect(wallet.balance).toBe(110_00);
    await wait(1_300);
    credit(5_00);
    await wait(200);
    expect([wallet.balance, link.status, server.sockets.handshakes.length]).toEqual([
      115_00,
      "live",
      2,
    ]);
  });
});
