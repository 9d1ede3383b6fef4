import fc from "fast-check";
import { expect, it } from "vitest";
import { placeBet, rollBack, settleRound } from "../../src/server/modules/play/rounds/rounds";
import { customer, DAY_MS } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();

const step = fc.record({
  action: fc.constantFrom("bet", "bet", "win", "rollback"),
  round: fc.nat(4),
  amount: fc.integer({ min: 1, max: 50_00 }),
  // Another node's clock may be a little behind.
  gapMs: fc.constantFrom(0, -5, 30_000, DAY_MS / 2, DAY_MS - 1, DAY_MS, 4 * DAY_MS),
});

it("keeps each limit's total equal to its period's rounds, as those change and grow old", async () => {
  const steps = fc.array(step, { minLength: 20, maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(steps, fc.nat(10), async (history, limitedAt) => {
      const member = await customer(server, { balance: 10_000_00 });
      const { gameToken } = await member.play();
      const bets = [];
      let atMs = Date.now();

      for (const [index, { action, round, amount, gapMs }] of history.entries()) {
        if (index === limitedAt) {
          await member.limit("loss", 10_000_00, "day");
          await member.limit("wager", 10_000_00, "week");
        }
        const now = new Date((atMs += gapMs));
        const transactionId = `${member.id}:${index}`;
        const call = { provider: "sandbox", gameToken, roundId: `${round}`, transactionId, amount };
        await server.context
          .transact((live) => {
            const tx = { ...live, now };
            if (action === "bet" || bets.length === 0) return (bets.push(call), placeBet(tx, call));
            const { roundId, transactionId: betTransactionId } = bets[round % bets.length];
            if (action === "win") return settleRound(tx, { ...call, roundId, closesRound: false });
            return rollBack(tx, { ...call, roundId, betTransactionId });
          })
          .catch(({ code }) => expect(code).toMatch(/^(round_not_found|bet_rolled_back)$/));

        const since = `period_start(period, '${now.toISOString()}')`;
        const wrong = await server.query(`select kind from limits l
          where member_id = '${member.id}'
            and (select u from play_under(l, ${since}) u) <> (select p from play_since(member_id, ${since}) p)`);
        expect(wrong).toEqual([]);
        const misjudged = await server.query(`select kind, extra
          from limits l, limit_used(l, '${now.toISOString()}') used, unnest('{0,1}'::int[]) extra
          where member_id = '${member.id}'
            and would_exceed(l, amount - used + extra, '${now.toISOString()}') <> (extra > 0)`);
        expect(misjudged).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 6, endOnFailure: true },
  );
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});
