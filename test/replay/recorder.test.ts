import fc from "fast-check";
import { firstValueFrom } from "rxjs";
import { expect, it, vi } from "vitest";
import { getMessages } from "../../src/protocol/community/message-calls";
import { getSecurity } from "../../src/protocol/accounts/security-calls";
import { login } from "../../src/protocol/accounts/session-calls";
import { getStatus } from "../../src/protocol/live/topic-calls";
import { mockPorts } from "../../src/replay/core/mock-ports";
import { readScenario } from "../../src/replay/core/read-scenario";
import { stateOf } from "../../src/stores/state";
import { runScenario } from "../../src/replay/core/run-scenario";
import { Recorder } from "../../src/replay/recorder/recorder";
import { MockServer, startClient } from "../../src/replay/testing/testing";
import { deposit, message, unsent, wait } from "../support/client";
import { failures, jsonl } from "../support/scenario";

/** Records a page on a server whose log did not begin with it, and replays the file. */
async function recorded(story, options) {
  vi.useFakeTimers({ now: new Date("2026-03-01T00:00:00Z") });
  const server = new MockServer({
    member: { username: "maria", type: 1 },
    wallet: { balance: 100_00, version: 40 },
    epoch: "live",
    seq: 41,
  });
  const recorder = new Recorder(mockPorts(server, { report: expect.unreachable }), () => "/");
  const { http, socket } = recorder.ports;
  const { runtime, stop } = startClient(server, { http, socket, ...options });
  await wait(500);
  await story(server, runtime);
  await wait(500);

  const seen = stateOf(runtime.stores);
  const text = jsonl(...recorder.toLines(seen));
  stop();
  server.close();
  vi.useRealTimers();

  const scenario = readScenario(text);
  const outcome = await runScenario(scenario);
  expect([scenario.warnings, failures(outcome)]).toEqual([[], []]);
  return { text, scenario, seen, ...outcome };
}

const kinds = ({ notices }) => notices.map(({ type, id }) => [type, id]);

it("replays to the state that was on screen, through an outage", async () => {
  const { seen, state } = await recorded(async (server) => {
    server.event(deposit(5_00), message());
    server.latest("winners", [{ winAmount: 9 }]);
    await wait(1_000);
    server.link("down");
    await wait(3_000);
    server.event(...Array(8).fill(deposit(1_00)), { type: "contract.requested" });
    await wait(3_000);
    server.link("up");
    await wait(6_000);
  });
  expect(state.wallet).toEqual({ ...seen.wallet, balance: 113_00 });
  expect([state.badges, state.contracts, state.winners.list, kinds(state)]).toEqual([
    seen.badges,
    seen.contracts,
    seen.winners.list,
    kinds(seen),
  ]);
});

it("keeps a duplicate, a gap and an unknown event as the frames that they were", async () => {
  const { text, reports, seen, state } = await recorded(async (server) => {
    server.fault({ type: "duplicate" });
    server.event(deposit(1));
    await wait(200);
    unsent(server, deposit(2));
    server.event(deposit(4));
    await wait(200);
    const [event] = unsent(server, deposit(8));
    server.frame("events", { epoch: "live", head: 45, events: [{ ...event, type: "not.yet" }] });
  });
  expect(text.match(/"frame":\["events"/g)).toHaveLength(3);
  expect([reports, kinds(state)]).toEqual([["Event 45 is malformed or unknown"], kinds(seen)]);
});

it("folds what is over ten minutes old into the start", async () => {
  const { scenario, state } = await recorded(async (server) => {
    server.event({ type: "contract.requested" });
    for (let minute = 0; minute < 25; minute++) {
      server.event(deposit(1_00));
      await wait(60_000);
    }
  });
  expect(scenario.header).toMatchObject({ seq: 58, wallet: { balance: 116_00 } });
  expect([state.wallet.balance, state.contracts.pending.length]).toEqual([125_00, 1]);
});

it("leaves out tokens, passwords and personal details", async () => {
  const { text, state } = await recorded(
    async (server, runtime) => {
      const call = (...args) => firstValueFrom(runtime.command(...args));
      const { token } = await call(login, { username: "maria", password: "hunter22" });
      runtime.signIn(token);
      await wait(500);
      const details = { birthday: "1990-02-03", payeeName: "Maria Cruz" };
      server.reply({
        path: getSecurity.path,
        value: { ...details, profile: { address: "1 Cruz St" } },
      });
      server.reply({
        path: getMessages.path,
        value: { content: [{ content: "maria@mail.test", title: "09171234567" }] },
      });
      server.reply({ path: getStatus.path, value: { location: { ip: "203.0.113.9" } } });
      for (const read of [getSecurity, getMessages, getStatus]) await call(read, {});
      server.event(message("Dear Maria"));
      server.latest("team", { activity: [{ username: "cruz2", kind: "bet" }] });
      server.frame("surprise", { token });
    },
    { signedIn: false },
  );
  expect(text).not.toMatch(/maria|cruz|hunter|token-of|1990|0917|203\.0/i);
  expect(text).toContain(getSecurity.path);
  expect(state).toMatchObject({ badges: { messages: 1 }, team: { activity: [{ kind: "bet" }] } });
});

it("replays any history to the wallet, badges and contracts that it ended with", async () => {
  const moves = {
    deposit: (server) => server.event(deposit(1_00)),
    message: (server) => server.event(message()),
    offer: (server) => server.event({ type: "contract.requested" }),
    restore: (server) => server.restore({ balance: 7 }),
    revoke: (server) => server.revoke(),
    login(server, runtime) {
      if (!server.rest.reachable || runtime.stores.login.state.status !== "visitor") return;
      server.account.signedIn = true;
      runtime.signIn(server.account.token);
    },
    logout: (_server, runtime) => runtime.signOut(),
    refresh: (_server, runtime) => runtime.refresh(),
    ...Object.fromEntries([
      ...["up", "down", "socket-down"].map((link) => [link, (server) => server.link(link)]),
      ...["drop", "duplicate", "delay"].map((type) => [type, (server) => server.fault({ type })]),
    ]),
  };
  const move = fc.tuple(fc.constantFrom(...Object.keys(moves), "deposit"), fc.nat(4_000));

  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 4, maxLength: 14 }), async (history) => {
      await recorded(async (server, runtime) => {
        for (const [name, waitMs] of history) {
          moves[name](server, runtime);
          await wait(waitMs);
        }
      });
    }),
    { seed: 1, numRuns: 50 },
  );
});
