import { describe, expect, it } from "vitest";
import {
  bet,
  connected,
  deposit,
  message,
  noticedSeqs,
  openClient,
  withVirtualTime,
  wait,
} from "../support/client";

withVirtualTime();

describe("each kind of event reaches its store and raises one notice", () => {
  it("a deposit, whose message moves the badge but raises no second notice", async () => {
    const { server, wallet, badges, notices } = await connected();
    server.event(deposit(50_00), {
      type: "message.received",
      data: { reports: "deposit.credited" },
    });
    await wait(0);

    expect(wallet.balance).toBe(150_00);
    expect(badges.messages).toBe(1);
    expect(noticedSeqs(notices)).toEqual([1]);
  });

  it("a withdrawal, held and then rejected", async () => {
    const { server, wallet, notices } = await connected();
    const update = (status, state) =>
      server.event({
        type: "withdrawal.updated",
        data: { id: "w", amount: 40_00, status, wallet: state },
      });

    update("pending", { balance: 60_00, held: 40_00 });

    await wait(0);
    expect(wallet).toMatchObject({ balance: 60_00, held: 40_00 });
    update("rejected", { balance: 100_00, held: 0 });
    await wait(100);
    expect(wallet).toMatchObject({ balance: 100_00, held: 0 });
    expect(notices.history.map(({ event }) => event.data.status)).toEqual(["rejected", "pending"]);
  });

  it("a message, and its reading on another device", async () => {
    const { server, badges, notices } = await connected();
    server.event(message());
    await wait(0);
    expect(badges.messages).toBe(1);

    server.event({ type: "badges.changed", data: { badges: { messages: 0 } } });
    await wait(100);
    expect(badges.messages).toBe(0);
    expect(noticedSeqs(notices)).toEqual([1]);
  });

  it("a contract request, accepted and then terminated", async () => {
    const { server, contracts, notices } = await connected();
    const offer = { id: "c1", kind: "daily" };
    server.event({ type: "contract.requested", data: offer });
    await wait(0);
    expect(contracts).toEqual({ pending: [{ ...offer, status: "pending" }], held: [] });

    server.event({ type: "contract.updated", data: { ...offer, status: "accepted" } });
    await wait(200);
    expect(contracts).toEqual({ pending: [], held: [{ ...offer, status: "accepted" }] });

    server.event({ type: "contract.updated", data: { ...offer, status: "terminated" } });
    await wait(200);
    expect(contracts).toEqual({ pending: [], held: [] });
    expect(noticedSeqs(notices)).toEqual([1, 2, 3]);
  });

  it("a real-time salary, of which a zero payment is silent", async () => {
    const { server, wallet, salary, notices } = await connected({ member: { type: 1 } });
    server.event(
      ...[60_00, 0, 15_00].map((amount) => ({ type: "salary.settled", data: { amount } })),
    );
    await wait(0);

    expect(wallet.balance).toBe(175_00);
    expect(salary).toMatchObject({ total: 75_00, last: { kind: "realtime", amount: 15_00 } });
    expect(noticedSeqs(notices)).toEqual([1, 3]);
  });
});

it("does not count a downline's contract as the agent's own", async () => {
  const { server, contracts, notices } = await connected({ member: { type: 1 } });
  server.event({ type: "contract.updated", data: { status: "accepted", role: "upline" } });
  await wait(0);
  expect(contracts.held).toEqual([]);
  expect(noticedSeqs(notices)).toEqual([1]);
});

it("moves the balance for a bet, with no notice", async () => {
  const { server, wallet, notices } = await connected();
  server.event(bet(10_00));
  await wait(0);
  expect([wallet.balance, notices.history]).toEqual([90_00, []]);
});

it("gives a long catch-up one summary, however many pages it takes", async () => {
  const { server, wallet, notices } = await connected();
  server.link("down");
  server.event(...Array(1_200).fill(deposit(1_00)));
  server.link("up");
  await wait(6_000);

  expect(wallet.balance).toBe(1_300_00);
  expect(notices.history).toMatchObject([{ kind: "summary", count: 1_200 }]);
});

it("caps the history and the toasts", async () => {
  const { server, notices } = await connected();
  for (let count = 0; count < 80; count++) server.event(message());
  await wait(100);
  expect([notices.history.length, notices.toasts.length]).toEqual([50, 3]);
});

it("keeps the history over a reload without showing it again", async () => {
  const { server, ports, stop } = await connected();
  server.event(deposit(5_00));
  await wait(0);
  stop();

  const reloaded = openClient(server, { signedIn: false, tabStorage: ports.tabStorage });
  await wait(500);
  expect(reloaded.wallet.balance).toBe(105_00);
  expect(noticedSeqs(reloaded.notices)).toEqual([1]);
  expect(reloaded.notices.toasts).toEqual([]);
  reloaded.stop();
});

it("gives a visitor the public topics, and only an agent the team", async () => {
  const visitor = await connected({}, { signedIn: false });
  const winner = {
    id: "r",
    customerName: "an***a",
    nodeId: "1",
    gameName: "G",
    iconUrl: "",
    winAmount: 5,
    at: new Date().toISOString(),
  };
  visitor.server.latest("winners", { list: [winner] });
  await wait(0);
  expect(visitor.winners.list).toEqual([winner]);
  expect(visitor.link.status).toBe("live");

  for (const [type, size] of [
    [0, 0],
    [1, 7],
  ]) {
    const { server, team } = await connected({ member: { type } });
    server.latest("team", { size: 7, activity: [] });
    await wait(0);
    expect(team.size).toBe(size);
  }
});
