import { randomUUID } from "node:crypto";
import { firstValueFrom } from "rxjs";
import { expect, it, onTestFinished } from "vitest";
import { getGames } from "../../src/protocol/games/calls";
import * as live from "../../src/protocol/live/calls";
import { logout } from "../../src/protocol/accounts/member-calls";
import { getTeam } from "../../src/protocol/live/topic-calls";
import { mockPorts } from "../../src/replay/core/mock-ports";
import { MockServer } from "../../src/replay/core/mock-server";
import { createHttp } from "../../src/transport/http";
import { createSocket } from "../../src/transport/socket";
import { withServer } from "../support/server";

const server = withServer();

/** What differs between any two servers: ids, times, and the wording of a message. */
function comparable(value) {
  const mask = (key, field) =>
    ["id", "epoch", "at", "title"].includes(key) ? typeof field : field;
  return JSON.parse(JSON.stringify(value, mask));
}

/** All that a client hears on one server, while the same things happen to its member. */
async function transcript({ http, socket, token, happen }) {
  const heard = [];
  // How hints are gathered, and where they fall among events, depends on timing.
  const hinted = new Set();
  const ask = async (call, input = {}, as = token) => {
    const reply$ = http.call(call, input, { token: as });
    const reply = await firstValueFrom(reply$).catch(({ status, code }) => ({ status, code }));
    heard.push([call.path, comparable(reply)]);
    return reply;
  };

  function connect(auth) {
    const link = { log: [], topics: new Set(), head: -1, closed: false };
    const subscription = socket.open(auth).subscribe({
      next({ kind, name = kind, reason, payload = reason }) {
        if (name === "latest")
          return void link.topics.add(`${payload.topic}: ${Object.keys(payload).sort()}`);
        if (name === "stale") return payload.subjects.forEach((subject) => hinted.add(subject));
        if (name !== "events") return void link.log.push([name, comparable(payload)]);
        // How events are batched, and when a heartbeat falls, depends on timing.
        if (link.head < 0) link.log.push([name, Object.keys(payload).sort()]);
        link.log.push(...comparable(payload.events));
        link.head = payload.events.at(-1)?.seq ?? payload.head;
      },
      complete: () => (link.closed = true),
    });
    onTestFinished(() => subscription.unsubscribe());
    return async (isDone) => {
      await expect.poll(() => isDone(link), { interval: 10 }).toBe(true);
      heard.push([[...link.topics].sort(), link.log.splice(0)]);
    };
  }
  const reaches = (head) => (link) => link.head === head && link.topics.size === 2;

  const { epoch } = await ask(live.getSnapshot);
  const first = connect({ token, epoch, seq: 0 });
  await first(reaches(0));
  await happen();
  const { seq } = await ask(live.getSnapshot);
  await first(reaches(seq));
  await expect
    .poll(() => [...hinted].sort(), { timeout: 5_000 })
    .toEqual(["deposits", "games", "play"]);

  for (const cursor of [{ epoch, seq: 2 }, {}, { epoch, seq: seq + 1 }, { epoch: "old", seq: 0 }])
    await connect({ token, ...cursor })(reaches(seq));
  await connect({})(reaches(0));
  await connect({ token: "wrong" })(({ closed }) => closed);

  await ask(live.getEvents, { epoch, after: 3 });
  await ask(live.getEvents, { epoch, after: seq + 1 });
  await ask(live.getEvents, { epoch: "old", after: 0 });
  await ask(live.getEvents, { epoch });
  await ask(getGames, { gameType: "NONE", vassalage: "", pageNo: "1" });
  for (const call of [live.getBalance, live.getUnreadCount, live.getContracts, getTeam])
    await ask(call);
  await ask(live.getBalance, {}, "wrong");
  await ask(logout);
  await first(({ closed }) => closed);
  await ask(live.getBalance);
  return heard;
}

async function real() {
  const member = await server.member();
  const origin = server.url;
  async function happen() {
    await server.must(member.adjust(300_00));
    await server.must(server.pay(await member.order(200_00)));
    await server.must(server.pay(await member.order(100_00), "failed"));
    await member.message("Hello");
    const { vendor } = await member.play();
    const roundId = randomUUID();
    await server.must(vendor("bet", roundId, { amount: 10_00 }));
    await server.must(vendor("win", roundId, { amount: 4_00 }));
    await server.must(member.call("POST", "/wps/v2/messages/read", {}));
  }
  return {
    http: createHttp({ origin }),
    socket: createSocket({ origin }),
    token: member.token,
    happen,
  };
}

function mock() {
  const mocked = new MockServer();
  onTestFinished(() => mocked.close());
  const withItsMessage = (type, amount) => [
    { type, data: { amount } },
    { type: "message.received", data: { reports: type } },
  ];
  const happen = () => {
    mocked.stale("games");
    mocked.event(
      { type: "wallet.changed", data: { amount: 300_00 } },
      ...withItsMessage("deposit.credited", 200_00),
      ...withItsMessage("deposit.failed", 100_00),
      { type: "message.received" },
      { type: "wallet.changed", data: { reason: "bet", amount: -10_00 } },
      { type: "wallet.changed", data: { reason: "win", amount: 4_00 } },
      { type: "badges.changed", data: { badges: { messages: 0 } } },
    );
  };
  return { ...mockPorts(mocked), token: mocked.account.token, happen };
}

it("tells a client the same as the mock server does, by socket and by REST", async () => {
  const told = await transcript(await real());
  expect(JSON.stringify(told)).toMatch(/deposit\.credited.*resync.*unauthorized.*revoked/);
  expect(await transcript(mock())).toEqual(told);
});
