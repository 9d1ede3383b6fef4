import { Subject } from "rxjs";
import { afterEach, beforeEach, onTestFinished, vi } from "vitest";
import { mockPorts } from "../../src/replay/core/mock-ports";
import { MockServer } from "../../src/replay/core/mock-server";
import { createRuntime } from "../../src/runtime";

export const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

export function withVirtualTime() {
  beforeEach(() => void vi.useFakeTimers({ now: new Date("2026-01-01T00:00:00Z") }));
  afterEach(() => void vi.useRealTimers());
}

/** The real client, started against a mock server, with no views. */
export function openClient(server, { signedIn = true, ...overrides } = {}) {
  const page = { wakes$: new Subject(), networkChanges$: new Subject() };
  const reports = [];
  const ports = mockPorts(server, {
    page,
    report: (problem) => reports.push(problem),
    ...overrides,
  });
  const runtime = createRuntime(ports);
  if (signedIn) runtime.signIn(server.account.token);
  const running = runtime.start();

  const states = Object.entries(runtime.stores).map(([name, { state }]) => [name, state]);
  return {
    ...Object.fromEntries(states),
    runtime,
    ports,
    page,
    reports,
    stop: () => running.unsubscribe(),
  };
}

/** A mock server with 100.00 in the wallet, and a client that has connected to it. */
export async function connected(start = {}, options = {}) {
  const server = new MockServer({ wallet: { balance: 100_00 }, ...start });
  const client = openClient(server, options);
  onTestFinished(() => {
    client.stop();
    server.close();
  });
  await wait(500);
  const callsTo = ({ path }) => server.rest.requests.filter((request) => request.path === path);
  return { server, callsTo, ...client };
}

export const deposit = (amount) => ({ type: "deposit.credited", data: { amount } });
export const bet = (stake) => ({ type: "wallet.changed", data: { reason: "bet", amount: -stake } });
export const message = (title = "Hello") => ({ type: "message.received", data: { title } });

/** Logs events that the socket never delivers, and returns them. */
export function unsent(server, ...sketches) {
  const { fault } = server.sockets;
  server.sockets.fault = () => undefined;
  const events = server.event(...sketches);
  server.sockets.fault = fault;
  return events;
}

export const noticedSeqs = ({ history }) =>
  history.map(({ event }) => event?.seq ?? "summary").reverse();
