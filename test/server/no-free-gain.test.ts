import fc from "fast-check";
import { expect, it } from "vitest";
import { PRIZE_PPM } from "../../src/protocol/agents/edge-rules";
import { readPoints } from "../../src/server/ledger/points";
import { processContract } from "../../src/server/modules/agents/answers";
import { changeContracts } from "../../src/server/modules/agents/contract-changes";
import { makeOffers } from "../../src/server/modules/agents/offers";
import { periodAt } from "../../src/server/periods";
import { startGameSession } from "../../src/server/modules/play/rounds/game-sessions";
import { placeBet, rollBack, settleRound } from "../../src/server/modules/play/rounds/rounds";
import { payRebate, readRebate } from "../../src/server/modules/rewards/loyalty/rebate";
import { addMember } from "../../src/server/modules/identity/members/members";
import { readLifetimeBet } from "../../src/server/modules/rewards/claims/valid-bet";
import { startLogin } from "../../src/server/modules/identity/logins/logins";
import { adjust } from "../../src/server/modules/wallet/adjustments";
import { DAY_MS } from "../support/agents";
import { withServer } from "../support/server";

const server = withServer();
const FUNDS = 1_000_000_00;
const oneOf = fc.constantFrom;

const plans = fc.record({
  edgePpm: oneOf(0, 5_000, 10_600, 30_000, 50_000, 50_000),
  settings: fc.record({
    rebateRatePpm: oneOf(0, 5_000, 60_000),
    pointValue: oneOf(null, 2, 50),
    cashbackRatePpm: oneOf(0, 90_000, 90_000, 1_000_000),
    cashbackPeriod: oneOf("daily", "weekly", "monthly"),
    dividendCarry: fc.boolean(),
  }),
  rates: fc.record({
    realtime: oneOf(0, 10_000, 20_000),
    hourly: oneOf(0, 0, 20_000),
    daily: oneOf(0, 5_000, 50_000),
    dividend: oneOf(0, 500_000, 500_000, 1_000_000),
  }),
  period: oneOf("daily", "weekly", "monthly"),
  tiers: oneOf("flat", "steps", "onWins", "onLosses"),
  /** Each member's upline is one of those before them. */
  uplines: fc.array(fc.nat(), { minLength: 4, maxLength: 5 }),
  /** The top agent's whole tree colludes, or one branch of it while the others lose honestly. */
  head: oneOf(0, 0, 1),
  draws: fc.array(
    fc.record({
      stake: fc.integer({ min: 1, max: 5_000_00 }),
      /** Who holds each outcome. The first one wins. */
      holders: fc.array(fc.nat(), { minLength: 2, maxLength: 6 }),
      /** Which tickets settle only after every kind of period has ended. */
      late: oneOf("none", "none", "winner", "losers"),
    }),
    { minLength: 1, maxLength: 2 },
  ),
});

function tiersOf(shape, kind, rate) {
  const from = (minValidBet) => ({ minValidBet, minActiveMembers: 0 });
  const steps = [
    { ...from(0), ratePpm: rate / 10 },
    { ...from(100_00), ratePpm: rate },
  ];
  if (shape === "steps") return steps;
  if (shape === "flat" || kind === "dividend") return [{ ...from(0), ratePpm: rate }];
  const [profitRatePpm, lossRatePpm] = shape === "onWins" ? [rate, 0] : [0, rate];
  return [{ ...from(0), profitRatePpm, lossRatePpm }];
}

/** Everyone holds the top agent's terms, so that any branch can earn all that its play does. */
async function buildTree(tx, plan, run) {
  const members = [];
  for (const [index, pick] of [0, ...plan.uplines].entries()) {
    const upline = members[pick % index];
    const { id } = await addMember(tx, {
      username: `r${run}m${index}`,
      type: 1,
      uplineId: upline?.id,
    });
    await adjust(tx, { memberId: id, amount: FUNDS, reason: "Test" });
    const { loginId } = await startLogin(tx.db, id);
    const gameToken = await startGameSession(tx.db, { memberId: id, loginId }, "1001");
    members.push({ id, gameToken, colludes: index === plan.head || !!upline?.colludes });

    for (const [kind, rate] of Object.entries(plan.rates).filter(([, rate]) => rate > 0)) {
      const period = kind === "dividend" ? plan.period : kind;
      const offer = { downlineId: id, kind, period, tiers: tiersOf(plan.tiers, kind, rate) };
      await changeContracts(tx, async (changes) => {
        const made = await makeOffers(changes, upline?.id ?? null, offer);
        await processContract(changes, id, kind, { contractId: made.id, action: "accept" });
      });
    }
  }
  return members;
}

/** All that a member has or can claim, with the prizes that their play could have won. */
async function worthOf(tx, { id }) {
  const [{ money }] = await server.query(`select (balance_of('${id}', 'cash') + coalesce(
    (select sum(amount) from rewards where member_id = '${id}' and source = 'cashback'), 0))::bigint as money`);
  const points = (await readPoints(tx.db, id)).points * tx.settings.pointValue;
  return money + points + ((await readLifetimeBet(tx.db, id)) * PRIZE_PPM) / 1e6;
}

it("leaves an agent and downlines who cover every outcome with no more than they began with", async () => {
  const { transact, clock, db, installation } = server.context;
  await server.settings({
    maxSalaryRatePpm: 100_000,
    maxDividendRatePpm: 1_000_000,
    betPerPoint: 10_00,
    minRebate: 1,
    maxCashback: FUNDS,
    vipRanks: [],
  });
  async function nextMonth() {
    const { end } = periodAt("monthly", clock.now(), installation.settings.timeZone);
    await server.advance(end - clock.now() + 7 * DAY_MS);
  }
  let [run, rounds] = [0, 0];

  async function bet({ id, gameToken }, stake, payout) {
    const call = { provider: "sandbox", gameToken, roundId: `${++rounds}` };
    const named = (name) => ({ ...call, transactionId: name + call.roundId, resettles: true });
    const undo = (tx, name) =>
      rollBack(tx, { ...named(`undo ${name}`), betTransactionId: name + call.roundId });
    // Tickets take turns: plain; half paid at once; and a second hand and a result that are undone.
    const early = rounds % 3 === 1 ? Math.floor(payout / 2) : 0;
    const isResettled = rounds % 3 === 2;
    await transact(async (tx) => {
      await placeBet(tx, { ...named("bet"), amount: stake });
      if (early) await settleRound(tx, { ...named("early"), amount: early, closesRound: false });
      if (isResettled) await placeBet(tx, { ...named("hand"), amount: stake });
    });
    return () =>
      transact(async (tx) => {
        if (isResettled) {
          await settleRound(tx, { ...named("wrong"), amount: 3 * stake });
          for (const name of ["wrong", "hand"]) await undo(tx, name);
        }
        await settleRound(tx, { ...named("win"), amount: payout - early });
        if ((await readRebate(tx, id)).amount > 0) await payRebate(tx, id);
      });
  }

  await fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      await server.settings(plan.settings);
      await server.query(
        `update games set return_ppm = ${1e6 - plan.edgePpm} where node_id = '1001'`,
      );
      const members = await transact((tx) => buildTree(tx, plan, ++run));
      const ring = members.filter(({ colludes }) => colludes);
      await nextMonth();

      for (const honest of members.filter(({ colludes }) => !colludes))
        await (
          await bet(honest, 50_000_00, 0)
        )();
      const waiting = [];
      for (const { stake, holders, late } of plan.draws) {
        const prize = Math.floor((stake * holders.length * (1e6 - plan.edgePpm)) / 1e6);
        const tickets = [];
        for (const [index, holder] of holders.entries())
          tickets.push(await bet(ring[holder % ring.length], stake, index === 0 ? prize : 0));
        for (const [index, settle] of tickets.entries()) {
          if (late === (index === 0 ? "winner" : "losers")) waiting.push(settle);
          else await settle();
        }
      }
      await nextMonth();
      for (const settle of waiting) await settle();
      if (waiting.length > 0) await nextMonth();

      let gain = 0;
      const reading = { db, settings: installation.settings };
      for (const member of ring) gain += (await worthOf(reading, member)) - FUNDS;
      expect(gain).toBeLessThanOrEqual(0.001);
    }),
    { seed: 14, numRuns: 16, endOnFailure: true },
  );

  const paid = await server.query(`
    select kind from statements where amount > 0 union select source from rewards order by 1`);
  expect(paid.map(({ kind }) => kind).join(" ")).toBe(
    "cashback daily dividend hourly realtime rebate",
  );
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});
