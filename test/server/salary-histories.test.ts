import fc from "fast-check";
import { expect, it } from "vitest";
import { processContract } from "../../src/server/modules/agents/answers";
import { changeContracts } from "../../src/server/modules/agents/contract-changes";
import { makeOffers } from "../../src/server/modules/agents/offers";
import { periodAt } from "../../src/server/periods";
import { startGameSession } from "../../src/server/modules/play/rounds/game-sessions";
import { placeBet, settleRound } from "../../src/server/modules/play/rounds/rounds";
import { addMember } from "../../src/server/modules/identity/members/members";
import { startLogin } from "../../src/server/modules/identity/logins/logins";
import { adjust } from "../../src/server/modules/wallet/adjustments";
import { DAY_MS, MINUTE_MS } from "../support/agents";
import { EDGE_PPM, naiveEarned, naivePayments } from "../support/naive-salary";
import { withServer } from "../support/server";

const server = withServer();
const ZONE = "Europe/London";
const KINDS = ["realtime", "hourly", "daily", "dividend"];
const LENGTHS = ["daily", "weekly", "semimonthly", "monthly"];
const between = (min, max) => fc.integer({ min, max });

const history = fc.record({
  /** Each member's upline is one of those before them. */
  uplines: fc.array(fc.nat(), { minLength: 5, maxLength: 8 }),
  /** How far each downline's rates fall short of the upline's. Null has no contract. */
  cuts: fc.array(fc.option(between(50, 100), { freq: 8 }), { minLength: 9, maxLength: 9 }),
  steps: fc.array(
    fc.record({
      bet: between(1, 900_00),
      active: between(0, 1),
      loss: between(0, 200_00),
      rates: fc.tuple(between(1, 6_000), between(1, 6_000)),
    }),
    { minLength: 1, maxLength: 3 },
  ),
  isSplit: fc.boolean(),
  singleBet: fc.option(between(100_00, 600_00), { freq: 2 }),
  bets: fc.array(
    fc.record({
      player: fc.nat(),
      stake: between(1, 999_99),
      times: fc.constantFrom(0, 0, 0, 1, 2),
      gapMs: fc
        .constantFrom(0, 0, 3, 4, 35, 55, 11 * 60, 23 * 60, 5 * 24 * 60)
        .map((n) => n * MINUTE_MS),
      /** While the server is down, no job runs. */
      isDown: fc.boolean(),
    }),
    { minLength: 20, maxLength: 28 },
  ),
});

function tiersOf({ steps, isSplit }, kind, share) {
  const sum = (upTo, of) => steps.slice(0, upTo + 1).reduce((total, step) => total + of(step), 0);
  return steps.map((_step, index) => {
    const [profit, loss] = [0, 1].map((side) =>
      Math.floor(sum(index, ({ rates }) => rates[side]) * share * (kind === "dividend" ? 25 : 1)),
    );
    return {
      minValidBet: sum(index, ({ bet }) => bet) - steps[0].bet,
      minActiveMembers: sum(index, ({ active }) => active),
      ...(kind === "dividend" && { minNetLoss: sum(index, ({ loss }) => loss) }),
      ...(isSplit && kind !== "dividend"
        ? { profitRatePpm: profit, lossRatePpm: loss }
        : { ratePpm: loss }),
    };
  });
}

async function buildTree(tx, plan, run, length) {
  const members = [];
  for (let index = 0; index <= plan.uplines.length; index++) {
    const upline = index === 0 ? undefined : members[plan.uplines[index - 1] % index];
    const { id } = await addMember(tx, {
      username: `r${run}m${index}`,
      type: 1,
      uplineId: upline?.id,
    });
    await adjust(tx, { memberId: id, amount: 100_000_00, reason: "Test" });
    const { loginId, token } = await startLogin(tx.db, id);
    const gameToken = await startGameSession(tx.db, { memberId: id, loginId }, "1001");

    const share = upline ? (upline.share * (plan.cuts[index] ?? 0)) / 100 : 1;
    const terms = {};
    for (const kind of share > 0 ? KINDS : []) {
      const isDividend = kind === "dividend";
      terms[kind] = {
        tiers: tiersOf(plan, kind, share),
        period: isDividend ? length : kind,
        singleBet: isDividend ? null : plan.singleBet,
      };
      await changeContracts(tx, async (changes) => {
        const offer = { downlineId: id, kind, ...terms[kind] };
        const made = await makeOffers(changes, upline?.id ?? null, offer);
        await processContract(changes, id, kind, { contractId: made.id, action: "accept" });
      });
    }
    members.push({ id, upline, share, terms, gameToken, token });
  }
  return members;
}

/** The clock moves at most 400 days a call, and how far it has to go depends on today's date. */
async function moveTo(atMs) {
  const leftMs = Math.max(atMs - +server.context.clock.now(), 0);
  await server.advance(Math.min(leftMs, 400 * DAY_MS));
  if (leftMs > 400 * DAY_MS) await moveTo(atMs);
}

/** Each run has a year to itself, and plays over a change of the clocks and a month's end. */
it("pays and traces what a naive calculation does, and never more than the top agent's gross", async () => {
  const { transact } = server.context;
  await server.settings({ timeZone: ZONE, maxSalaryRatePpm: 60_000 });
  await server.query(`update games set return_ppm = ${1e6 - EDGE_PPM} where node_id = '1001'`);
  const firstYear = new Date().getFullYear() + 1;
  const seen = new Set();
  let run = 0;

  await fc.assert(
    fc.asyncProperty(history, async (plan) => {
      run++;
      const length = LENGTHS[run % LENGTHS.length];
      const monthEnd = new Date(Date.UTC(firstYear + run, Math.floor(run / 4) % 2 ? 3 : 10, 0));
      const changeMs = +monthEnd - monthEnd.getUTCDay() * DAY_MS + 60 * MINUTE_MS;

      await moveTo(changeMs - 40 * DAY_MS);
      const members = await transact((tx) => buildTree(tx, plan, run, length));

      const bets = [];
      let atMs = changeMs - 70 * MINUTE_MS;
      for (const [index, { player, stake, times, gapMs, isDown }] of plan.bets.entries()) {
        atMs += gapMs;
        if (!isDown && gapMs > 0) await moveTo(atMs - MINUTE_MS);
        const member = members[player % members.length];
        const call = { provider: "sandbox", gameToken: member.gameToken, roundId: `${index}` };
        await transact(async (live) => {
          const tx = { ...live, now: new Date(atMs) };
          await placeBet(tx, { ...call, transactionId: `b${run}-${index}`, amount: stake });
          await settleRound(tx, {
            ...call,
            transactionId: `w${run}-${index}`,
            amount: stake * times,
          });
        });
        bets.push({ member, stake, payout: stake * times, atMs });
      }
      await moveTo(atMs + 32 * DAY_MS);

      const paid = await server.query(`
        select member_id as id, kind, period_start as start, amount from statements
        where paid_at is not null and member_id in (${members.map(({ id }) => `'${id}'`)})`);
      const line = ({ id, kind, amount }) => `${kind} ${id} ${amount}`;
      const naive = [];
      for (const kind of KINDS) {
        const salaries = naive.flatMap(({ allowances }) => allowances);
        naive.push(naivePayments(members, bets, kind, ZONE, salaries));
      }
      expect(paid.map(line).sort()).toEqual(
        naive
          .flatMap(({ payments }) => payments)
          .map(line)
          .sort(),
      );

      const traces = naive.flatMap((one) => one.traces);
      for (const [agent, parent] of [
        ...members.map((member) => [members[0], member]),
        ...members.slice(1).map((member) => [member, member]),
      ]) {
        const path = `/wps/v2/team/earnings?parentId=${parent.id}`;
        const { content, totals } = await server.must(server.send("GET", path, agent));
        const shown = (member) => content.find(({ id }) => id === member.id)?.earned ?? 0;
        const directs = members.filter(({ upline }) => upline === parent);
        expect(directs.map(shown)).toEqual(directs.map((head) => naiveEarned(traces, agent, head)));
        const own = paid.filter(({ id }) => id === agent.id);
        expect(totals.earned).toBe(
          agent === parent
            ? own.reduce((total, { amount }) => total + amount, 0)
            : naiveEarned(traces, agent, parent),
        );
        if (agent === parent) expect(shown(agent)).toBe(0);
      }

      for (const [index, kind] of KINDS.entries()) {
        const { topGrossAt, wasScaled } = naive[index];
        const cost = new Map();
        for (const { start, amount } of paid.filter((payment) => payment.kind === kind))
          cost.set(+start, (cost.get(+start) ?? 0) + amount);
        for (const [startMs, total] of cost) expect(total).toBeLessThanOrEqual(topGrossAt(startMs));
        if (cost.size > 0) seen.add(kind === "dividend" ? `dividend ${length}` : kind);
        if (wasScaled) seen.add("scaled");
      }
    }),
    { seed: 6, numRuns: 8, endOnFailure: true },
  );

  const dividends = LENGTHS.map((length) => `dividend ${length}`);
  expect([...seen].sort()).toEqual([...KINDS.slice(0, 3), ...dividends, "scaled"].sort());
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it.each([
  ["daily", "America/New_York", "2027-03-14T12:00Z", "2027-03-14T05:00Z", "2027-03-15T04:00Z"],
  ["daily", "America/Havana", "2027-11-07T04:30Z", "2027-11-07T04:00Z", "2027-11-08T05:00Z"],
  ["daily", "America/Havana", "2027-03-14T12:00Z", "2027-03-14T05:00Z", "2027-03-15T04:00Z"],
  ["hourly", "America/New_York", "2027-11-07T06:30Z", "2027-11-07T06:00Z", "2027-11-07T07:00Z"],
  ["hourly", "Asia/Kathmandu", "2027-01-01T00:00Z", "2026-12-31T23:15Z", "2027-01-01T00:15Z"],
  ["weekly", "Asia/Manila", "2027-01-03T15:59Z", "2026-12-27T16:00Z", "2027-01-03T16:00Z"],
  ["semimonthly", "Asia/Manila", "2028-02-15T16:00Z", "2028-02-15T16:00Z", "2028-02-29T16:00Z"],
])("finds the %s period in %s at %s", (length, zone, at, start, end) => {
  expect(periodAt(length, new Date(at), zone)).toEqual({
    start: new Date(start),
    end: new Date(end),
  });
});
