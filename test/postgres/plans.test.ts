import { sql } from "kysely";
import { expect, it } from "vitest";
import { cashOf, HOUSE, transfer } from "../../src/server/ledger/transfer";
import { placeBet, settleRound } from "../../src/server/modules/play/rounds/rounds";
import { range, withServer } from "../support/server";

const server = withServer();
const GROWING = ["transfers", "entries", "events", "balances", "rounds", "vendor_transactions"];

it("reads no growing table whole, though it was planned for when they were nearly empty", async () => {
  const member = await server.member({ balance: 100_00 });
  const { gameToken } = await member.play();
  await sql`vacuum analyze`.execute(server.context.db);

  await server.context.transact(async (tx) => {
    const scans = async () =>
      (
        await sql`select relname, seq_scan from pg_stat_xact_user_tables
          where relname = any(${GROWING}) order by 1`.execute(tx.db)
      ).rows;
    const before = await scans();
    for (const n of range(1, 10)) {
      const round = { provider: "sandbox", gameToken, roundId: `round ${n}`, amount: 1_00 };
      await placeBet(tx, { ...round, transactionId: `bet ${n}` });
      await settleRound(tx, { ...round, transactionId: `win ${n}` });
      const sides = { from: HOUSE.adjustments, to: cashOf(member.id) };
      await transfer(tx, { key: `gift ${n}`, reason: "adjustment", amount: 1, ...sides });
    }
    expect(before).toHaveLength(GROWING.length);
    expect(await scans()).toEqual(before);
  });
});
