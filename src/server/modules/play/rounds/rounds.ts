import { type RawBuilder, sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../../protocol/call";
import type { vendorBet, vendorRollback, vendorWin } from "../../../../protocol/providers/calls";
import { edgeTerms } from "../../../../protocol/agents/edge-rules";
import { type ErrorCode, refusal } from "../../../../protocol/errors";
import type { getOpenRounds } from "../../../../protocol/games/round-calls";
import type { Wallet } from "../../../../protocol/live/member-state";
import type { Logged } from "../../../cluster/wakeups";
import type { Db } from "../../../db/schema";
import { periodAt } from "../../../periods";
import type { Tx } from "../../../services";
import { sha256 } from "../../../tokens";
import { idleTerms, wakeTeams } from "../../identity";
import { openMoment } from "./play-totals";
import { COUNT_ROUNDS } from "./settled-rounds";

// Each step is one statement. Its rules are in rounds.sql.

type Bet = RequestOf<typeof vendorBet>;

interface Applied {
  /** As a vendor is told it: `balance` is what its own games can stake. */
  readonly wallet: Wallet;
  readonly logged: Logged | null;
  readonly memberId: string;
  readonly ancestors: readonly string[];
  readonly isWon: boolean;
}

type Answer = Applied | { readonly outcome: ErrorCode | "day_closed" | "not_of_this_round" };

const callOf = ({ settings, now }: Tx, call: Omit<Bet, "amount">) =>
  sql`(${call.provider}, ${sha256(call.gameToken)}, ${call.transactionId}, ${call.roundId},
    ${settings.isSingle}, ${now})::vendor_call`;

/** `step` is given the merchant's day that is open, and asked again if that closes meanwhile. */
async function apply(
  tx: Tx,
  step: (day: () => RawBuilder<unknown>) => RawBuilder<Answer>,
): Promise<Applied> {
  for (let at = tx.now; ; at = await openMoment(tx)) {
    const applying = step(() => {
      const { start, end } = periodAt("daily", at, tx.settings.timeZone);
      return sql`tstzrange(${start}, ${end})`;
    });
    const { answer } = await tx.db.selectNoFrom(applying.as("answer")).executeTakeFirstOrThrow();
    if ("wallet" in answer) {
      if (answer.logged) tx.announce(answer.logged);
      return answer;
    }
    if (answer.outcome === "not_of_this_round")
      throw refusal("transaction_conflict", "betTransactionId: is not a bet of this round");
    if (answer.outcome !== "day_closed") throw refusal(answer.outcome);
  }
}

export async function placeBet(tx: Tx, bet: Bet): Promise<Wallet> {
  const { lockAfterMs, activityGrainMs } = idleTerms(tx.settings);
  const step = sql<Answer>`vendor_bet(${callOf(tx, bet)}, ${bet.amount}, ${lockAfterMs}, ${activityGrainMs})`;
  return (await apply(tx, () => step)).wallet;
}

export async function settleRound(tx: Tx, win: RequestOf<typeof vendorWin>): Promise<Wallet> {
  const { rewardPpm, unknownEdgePpm, lotteryEdgePpm, edgePerSalary } = edgeTerms(tx.settings);
  const { wallet, ancestors, isWon } = await apply(
    tx,
    (
      day,
    ) => sql`vendor_win(${callOf(tx, win)}, ${win.amount}, ${day()}, ${tx.settings.trialTypes}::int[],
      (${rewardPpm}, ${unknownEdgePpm}, ${lotteryEdgePpm}, ${edgePerSalary})::edge_terms)`,
  );
  if (isWon) tx.wake("topic:winners");
  wakeTeams(tx, ancestors);
  tx.wake(`job:${COUNT_ROUNDS}`);
  return wallet;
}

export async function rollBackBet(
  tx: Tx,
  rollback: RequestOf<typeof vendorRollback>,
): Promise<Wallet> {
  const { wallet, ancestors } = await apply(
    tx,
    (day) => sql`vendor_rollback(
      ${callOf(tx, rollback)}, ${rollback.betTransactionId}, ${day()}, ${tx.settings.trialTypes}::int[])`,
  );
  wakeTeams(tx, ancestors);
  return wallet;
}

/** A round whose stakes were all rolled back waits for nothing. */
export function readOpenRounds(
  db: Db,
  memberId: string,
  nodeId: string,
): Promise<ResponseOf<typeof getOpenRounds>> {
  return db
    .selectFrom("rounds")
    .select([
      sql<number>`count(*)`.as("rounds"),
      sql<number>`coalesce(sum(stake), 0)::bigint`.as("stake"),
    ])
    .where((where) => where.and({ member_id: memberId, node_id: nodeId }))
    .where("settled_at", "is", null)
    .where("stake", ">", 0)
    .executeTakeFirstOrThrow();
}
