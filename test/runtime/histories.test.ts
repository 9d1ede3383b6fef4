import fc from "fast-check";
import { subscribe } from "valtio/vanilla";
import { expect, it, vi } from "vitest";
import {
  getBalance,
  getContracts,
  getEvents,
  getSnapshot,
  getUnreadCount,
} from "../../src/protocol/live/calls";
import { getTeam } from "../../src/protocol/live/topic-calls";
import { MockServer } from "../../src/replay/core/mock-server";
import { bet, deposit, message, openClient, withVirtualTime, wait } from "../support/client";

withVirtualTime();

const HISTORIES = 1_000;
/** Long enough for a dead socket to be noticed, and then for a routine poll. */
const CALM_MS = 100_000;

const amount = fc.integer({ min: 1, max: 1_000 });
const contract = (type, ...statuses) =>
  fc.record({
    type: fc.constant(type),
    data: fc.record({ id: fc.constantFrom("a", "b"), status: fc.constantFrom(...statuses) }),
  });
const event = fc.oneof(
  amount.map(deposit),
  amount.map(bet),
  fc.constant(message()),
  fc.constant({ type: "badges.changed", data: { badges: { messages: 0 } } }),
  amount.map((paid) => ({ type: "salary.settled", data: { amount: paid } })),
  amount.map((held) => ({ type: "withdrawal.updated", data: { amount: held, wallet: { held } } })),
  contract("contract.requested", "pending"),
  contract("contract.updated", "accepted", "rejected", "terminated"),
);
const polledPath = fc.constantFrom(
  ...[getBalance, getContracts, getEvents, getSnapshot, getUnreadCount, getTeam].map(
    ({ path }) => path,
  ),
);
const delayMs = fc.integer({ min: 1, max: 12_000 });

/** A frame's fate is the delays after which it arrives: none for a drop, two for a duplicate. */
const fate = fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 4_000 })), {
  maxLength: 2,
});

const step = (name, weight, argument = fc.constant(null)) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), argument),
});
const history = fc.array(
  fc.oneof(
    step("events", 8, fc.array(event, { minLength: 1, maxLength: 7 })),
    step("wait", 8, fc.oneof(fc.integer({ min: 1, max: 300 }), delayMs)),
    step("spoilFrames", 3, fc.array(fate, { minLength: 1, maxLength: 5 })),
    step("link", 3, fc.constantFrom("up", "up", "socket-down", "down")),
    step("stalePoll", 3, fc.record({ path: polledPath, delayMs })),
    step("failPoll", 2, fc.record({ path: polledPath, status: fc.constantFrom(0, 500, 503) })),
    step("topic", 1, amount),
    step("garbage", 1, fc.jsonValue({ maxDepth: 2 })),
    step("restart", 1),
    step("restore", 1, amount),
    step("wake", 1),
  ),
  { minLength: 8, maxLength: 40, size: "max" },
);

function stepsOn(server, client) {
  const fates = [];
  server.sockets.fault = (deliver) => {
    for (const delay of fates.shift() ?? [0]) {
      if (delay === 0) deliver();
      else setTimeout(deliver, delay);
    }
  };
  const poll = (reply) => {
    server.reply(reply);
    client.runtime.refresh();
    return wait(1);
  };

  return {
    wait,
    events: (events) => server.event(...events),
    spoilFrames: (more) => fates.push(...more),
    link: (state) => server.link(state),
    stalePoll: poll,
    failPoll: poll,
    topic: (size) => server.latest("team", { size, activity: [] }),
    garbage: (value) =>
      server.frame("events", { epoch: server.account.log.epoch, head: 0, events: [value] }),
    restart() {
      server.sockets.refusals.push("unavailable");
      for (const peer of server.sockets.peers) peer.disconnect();
    },
    restore: (balance) => server.restore({ balance: 1_000_000 + balance }),
    wake: () => client.page.wakes$.next(),
    calm() {
      fates.length = server.rest.script.length = server.sockets.refusals.length = 0;
      server.link("up");
      return wait(CALM_MS);
    },
  };
}

/** Records every version that goes back within an epoch, and every notice that shows again. */
function watchForViolations({ wallet, badges, notices }) {
  const violations = [];
  for (const [name, store] of Object.entries({ wallet, badges })) {
    const highest = new Map();
    const check = () => {
      if (store.version < highest.get(store.epoch))
        violations.push(`${name} went back to ${store.version}`);
      highest.set(store.epoch, store.version);
    };
    // A store's fields are written one by one, so it is read when a view would: a microtask later.
    subscribe(store, check);
  }

  const [seen, shown] = [new WeakSet(), new Set()];
  subscribe(notices, () => {
    for (const notice of notices.history.filter((candidate) => !seen.has(candidate))) {
      if (shown.has(notice.id)) violations.push(`notice ${notice.id} showed twice`);
      seen.add(notice);
      shown.add(notice.id);
    }
  });
  return violations;
}

it(`ends equal to the server after each of ${HISTORIES} random histories`, async () => {
  const property = fc.asyncProperty(history, async (steps) => {
    const server = new MockServer({ member: { type: 1 }, wallet: { balance: 1_000_000 } });
    const client = openClient(server);
    try {
      const violations = watchForViolations(client);
      const perform = stepsOn(server, client);
      for (const [name, argument] of [["wait", 50], ...steps, ["calm"]])
        await perform[name](argument);

      const { log } = server.account;
      const byId = (contracts) => contracts.toSorted((a, b) => a.id.localeCompare(b.id));
      expect(violations).toEqual([]);
      expect({ ...client.wallet }).toEqual(log.wallet);
      expect({ ...client.badges }).toEqual(log.badges);
      expect(byId([...client.contracts.pending, ...client.contracts.held])).toEqual(
        byId([...log.contracts.values()]),
      );
      expect(client.team.size).toBe(server.state.topics.team.data.size);
      expect([client.link.status, server.sockets.peers.length]).toEqual(["live", 1]);
    } finally {
      client.stop();
      server.close();
      await wait(20);
      vi.clearAllTimers();
    }
  });
  await fc.assert(property, { seed: 20_260_101, numRuns: HISTORIES });
});
