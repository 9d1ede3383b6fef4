import { sql } from "kysely";
import type { RequestOf } from "../../../protocol/call";
import type { vendorBet, vendorRollback, vendorWin } from "../../../protocol/calls/hooks";
import { refusal } from "../../../protocol/errors";
import type { Wallet } from "../../../protocol/member-state";
import { HOUSE, transfer } from "../../ledger/transfer";
import type { Tx } from "../../services";
import { countPlay } from "../agents/play-totals";
import { wakeTeams } from "../members/members";
import { admitPlay } from "../session/logins";
import { admitBet } from "../protection/checks";
import { purseOf } from "../wallet/vendor-wallets";
import type { GameSession } from "./game-sessions";
import { applyOnce, findTransaction, type VendorCall } from "./vendor-transactions";

const roundKey = ({ provider, roundId }: VendorCall, { memberId }: GameSession) => ({
  provider,
  member_id: memberId,
  vendor_round_id: roundId,
});

function move(
  tx: Tx,
  reason: "bet" | "win" | "rollback",
  call: VendorCall,
  session: GameSession,
  amount: number,
) {
  const cash = purseOf(tx, session);
  const [from, to] = reason === "bet" ? [cash, HOUSE.games] : [HOUSE.games, cash];
  const key = `vendor:${call.provider}:${call.transactionId}`;
  return transfer(tx, { key, reason, remark: session.gameName, amount, from, to });
}

/** Whether a transaction other than `call` itself has rolled this member's bet back. */
async function isRolledBack(
  tx: Tx,
  call: VendorCall,
  session: GameSession,
  betId: string,
): Promise<boolean> {
  const rollback = await tx.db
    .selectFrom("vendor_transactions")
    .select("kind")
    .where((where) =>
      where.and({
        provider: call.provider,
        member_id: session.memberId,
        bet_transaction_id: betId,
      }),
    )
    .where("transaction_id", "<>", call.transactionId)
    .executeTakeFirst();
  return rollback !== undefined;
}

async function openRound(
  tx: Tx,
  call: VendorCall,
  session: GameSession,
): Promise<{ id: string; stake: number }> {
  const round = await tx.db
    .selectFrom("rounds")
    .select(["id", "stake", "settled_at"])
    .where((where) => where.and(roundKey(call, session)))
    .executeTakeFirst();
  if (round?.settled_at) throw refusal("round_settled");
  if (!round?.stake) throw refusal("round_not_found");
  return round;
}

export function placeBet(tx: Tx, call: RequestOf<typeof vendorBet>): Promise<Wallet> {
  return applyOnce(tx, "bet", call, async (session) => {
    if (!session.live) throw refusal("invalid_game_token");
    await admitPlay(tx, session);
    if (await isRolledBack(tx, call, session, call.transactionId)) throw refusal("bet_rolled_back");
    await admitBet(tx, session.memberId, call.amount);

    await tx.db
      .insertInto("rounds")
      .values({
        ...roundKey(call, session),
        node_id: session.nodeId,
        stake: call.amount,
        created_at: tx.now,
      })
      .onConflict((conflict) =>
        conflict
          .columns(["provider", "member_id", "vendor_round_id"])
          .doUpdateSet({ stake: sql`rounds.stake + excluded.stake` })
          .where("rounds.settled_at", "is", null),
      )
      .returning("id")
      .executeTakeFirstOrThrow(() => refusal("round_settled"));
    await move(tx, "bet", call, session, call.amount);
  });
}

export function settleRound(tx: Tx, call: RequestOf<typeof vendorWin>): Promise<Wallet> {
  return applyOnce(tx, "win", call, async (session) => {
    const { id, stake } = await openRound(tx, call, session);
    const settled_at = await countPlay(tx, session.memberId, { stake, payout: call.amount });
    await tx.db
      .updateTable("rounds")
      .set({ payout: call.amount, settled_at })
      .where("id", "=", id)
      .execute();

    if (call.amount > 0) await move(tx, "win", call, session, call.amount);
    if (call.amount > stake) tx.wake("topic:winners");
    wakeTeams(tx, session.ancestors);
  });
}

/** A rollback that comes before its bet is only remembered, and that bet is then refused. */
export function rollBackBet(tx: Tx, call: RequestOf<typeof vendorRollback>): Promise<Wallet> {
  return applyOnce(tx, "rollback", call, async (session) => {
    const bet = await findTransaction(tx, call.provider, call.betTransactionId);
    if (!bet) return;

    const isOfThisRound =
      bet.member_id === session.memberId && bet.vendor_round_id === call.roundId;
    if (bet.kind !== "bet" || bet.amount === null || !isOfThisRound) {
      throw refusal("transaction_conflict", "betTransactionId: is not a bet of this round");
    }
    if (await isRolledBack(tx, call, session, call.betTransactionId)) return;

    const { id, stake } = await openRound(tx, call, session);
    await tx.db
      .updateTable("rounds")
      .set({ stake: stake - bet.amount })
      .where("id", "=", id)
      .execute();
    await move(tx, "rollback", call, session, bet.amount);
  });
}
