import { afterEach, beforeEach, vi } from "vitest";
import { startClient, startScenario } from "../../src/replay/testing/testing";

export const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

export function withVirtualTime() {
  beforeEach(() => void vi.useFakeTimers({ now: new Date("2026-01-01T00:00:00Z") }));
  afterEach(() => void vi.useRealTimers());
}

/** Adds each store's live state under its name, and a way to list the requests for one call. */
export function withShortcuts(client) {
  const states = Object.entries(client.runtime.stores).map(([name, { state }]) => [name, state]);
  const callsTo = ({ path }) =>
    client.server.rest.requests.filter((request) => request.path === path);
  return { ...client, ...Object.fromEntries(states), callsTo };
}

/** The real client, started against a mock server, with no views. */
export const openClient = (server, options) =>
  withShortcuts({ ...startClient(server, options), server });

/** A mock server with 100.00 in the wallet, and a client that has connected to it. */
export async function connected(start = {}, options = {}) {
  return withShortcuts(await startScenario({ wallet: { balance: 100_00 }, ...start }, options));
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
