// The whole server, as `riverboat serve` starts it, with a stopwatch around its commits.
import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { readConfig } from "../../../src/server/config";
import { cashOf, HOUSE, transfer } from "../../../src/server/ledger/transfer";
import { payStatements } from "../../../src/server/modules/agents/payments";
import { settlePeriods } from "../../../src/server/modules/agents/settlement";
import { startServer } from "../../../src/server/start";
import { obey } from "./obey";
import { atRate, nowMs } from "./pace";

const { context, http } = await startServer(readConfig(process.env), {
  clientDir: resolve("dist/client"),
});

// Sending the wake-ups is the first thing done once the database has confirmed a commit.
const confirmedMs = new Map();
const send = context.wakeups.send.bind(context.wakeups);
context.wakeups.send = (hints, logged = []) => {
  for (const { memberId } of logged) confirmedMs.set(memberId, nowMs());
  send(hints, logged);
};

async function credit(memberId, amount) {
  let askedMs;
  await context.transact(async (tx) => {
    const sides = { from: HOUSE.adjustments, to: cashOf(memberId) };
    await transfer(tx, { key: randomUUID(), reason: "adjustment", amount, ...sides });
    askedMs = nowMs();
  });
  return { memberId, amount, askedMs, confirmedMs: confirmedMs.get(memberId) };
}

const creditAll = (memberIds, pace) =>
  atRate(pace, (index) => credit(memberIds[index % memberIds.length], index + 1));

obey(http.server, {
  credit: (memberIds, { count, ...pace }) =>
    creditAll(memberIds, { ...pace, isOver: (begun) => begun === count }),

  stopJobs: () => context.jobs.stop(),

  async creditWhileSettling(memberIds, pace, atMs) {
    let isSettled = false;
    context.clock.now = () => new Date(atMs);
    const credits = creditAll(memberIds, { ...pace, isOver: () => isSettled });
    await settlePeriods(context);
    await payStatements(context);
    isSettled = true;
    return credits;
  },
});
