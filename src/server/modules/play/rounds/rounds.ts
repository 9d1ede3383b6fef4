import { type RawBuilder, sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../../protocol/call";
import type * as hooks from "../../../../protocol/providers/calls";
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
import { expiredToken } from "./game-sessions";
import { openMoment } from "./play-totals";
import { COUNT_ROUNDS } from "./settled-rounds";

// Each step is one statement. Its rules are in bets.sql and wins.sql.

type Bet = RequestOf<typeof hooks.vendorBet>;
type VendorCall = Omit<Bet, "amount" | "roundId"> & { readonly roundId?: string | undefined };

interface Applied {
  /** As a vendor is told it: `balance` is what its own games can stake. */
  readonly wallet: Wallet;
  readonly logged: Logged | null;
  readonly ancestors: readonly string[];
  readonly movesWinners: boolean;
}

interface Refused {
  readonly outcome: ErrorCode | "not_of_this_round" | "token_expired";
}
type Answer = Applied | Refused;

const callOf = ({ settings, now }: Tx, call: VendorCall) =>
  sql`(${call.provider}, ${sha256(call.gameToken)}, ${call.transactionId}, ${call.roundId ?? null},
    ${settings.isSingle}, ${now}, ${call.gameCode ?? null}, ${call.stakeless ?? null})::vendor_call`;

/** The `round_terms` under which play counts at a moment. */
export function termsAt({ settings }: Tx, at: Date): RawBuilder<unknown> {
  const { start, end } = periodAt("daily", at, settings.timeZone);
  const { rewardPpm, unknownEdgePpm, lotteryEdgePpm, edgePerSalary } = edgeTerms(settings);
  return sql`(tstzrange(${start}, ${end}), ${settings.trialTypes}::int[],
    (${rewardPpm}, ${unknownEdgePpm}, ${lotteryEdgePpm}, ${edgePerSalary})::edge_terms)::round_terms`;
}

function announced(tx: Tx, applied: Applied): Applied {
  if (applied.logged) tx.announce(applied.logged);
  return applied;
}

function errorOf({ outcome }: Refused): Error {
  if (outcome === "token_expired") return expiredToken();
  if (outcome === "not_of_this_round")
    return refusal("transaction_conflict", "betTransactionId: is no bet or win of this round");
  return refusal(outcome);
}

/** `step` is given a moment of the day that is open, and asked again if that closes meanwhile. */
async function apply(
  tx: Tx,
  step: (at: Date) => RawBuilder<Answer | { outcome: "day_closed" }>,
): Promise<Applied> {
  for (let at = tx.now; ; at = await openMoment(tx)) {
    const { answer } = await tx.db.selectNoFrom(step(at).as("answer")).executeTakeFirstOrThrow();
    if ("wallet" in answer) return announced(tx, answer);
    if (answer.outcome !== "day_closed") throw errorOf(answer);
  }
}

/** Wakes all that follows from a round that has been settled, or settled anew. */
export function wakeSettled(tx: Tx, round: Pick<Applied, "ancestors" | "movesWinners">): void {
  if (round.movesWinners) tx.wake("topic:winners");
  wakeTeams(tx, round.ancestors);
  tx.wake(`job:${COUNT_ROUNDS}`);
}

async function settle(tx: Tx, step: (terms: unknown) => RawBuilder<Answer>): Promise<Wallet> {
  const applied = await apply(tx, (at) => step(termsAt(tx, at)));
  wakeSettled(tx, applied);
  return applied.wallet;
}

export async function placeBet(tx: Tx, bet: Bet): Promise<Wallet> {
  const { lockAfterMs, activityGrainMs } = idleTerms(tx.settings);
  const step = sql<Answer>`vendor_bet(${callOf(tx, bet)}, ${bet.amount}, ${lockAfterMs}, ${activityGrainMs})`;
  return (await apply(tx, () => step)).wallet;
}

/**
 * Places many bets in one statement, and gives each one's wallet or refusal. It gives nothing for a
 * bet that would have had to wait for its member.
 */
export async function placeBets(
  tx: Tx,
  bets: readonly (Bet & { readonly memberId: string })[],
): Promise<(Wallet | Error | undefined)[]> {
  const { lockAfterMs, activityGrainMs } = idleTerms(tx.settings);
  const rows = bets.map(({ gameToken, ...bet }) => ({ ...bet, tokenHash: sha256(gameToken) }));
  const { answers } = await tx.db
    .selectNoFrom(
      sql<
        (Answer | null)[]
      >`vendor_bets(${JSON.stringify(rows)}, ${tx.settings.isSingle}, ${tx.now},
        ${lockAfterMs}, ${activityGrainMs})`.as("answers"),
    )
    .executeTakeFirstOrThrow();
  return answers.map((answer) => {
    if (!answer) return undefined;
    return "wallet" in answer ? announced(tx, answer).wallet : errorOf(answer);
  });
}

/** Pays a win, which closes its round unless it says otherwise. */
export function settleRound(tx: Tx, win: RequestOf<typeof hooks.vendorWin>): Promise<Wallet> {
  const { amount, remainderPpm = 0, betTransactionId = null } = win;
  const { closesRound = true, resettles = false } = win;
  return settle(
    tx,
    (terms) => sql`vendor_win(${callOf(tx, win)}, ${amount}, ${remainderPpm || null},
      ${betTransactionId}, ${closesRound}, ${resettles}, ${terms})`,
  );
}

export function rollBack(tx: Tx, call: RequestOf<typeof hooks.vendorRollback>): Promise<Wallet> {
  const { betTransactionId, resettles = false } = call;
  return settle(
    tx,
    (terms) =>
      sql`vendor_rollback(${callOf(tx, call)}, ${betTransactionId}, ${resettles}, ${terms})`,
  );
}

export function closeRound(tx: Tx, call: RequestOf<typeof hooks.vendorClose>): Promise<Wallet> {
  const transactionId = `close:${sha256(call.gameToken + call.roundId)}`;
  return settle(
    tx,
    (terms) => sql`vendor_close(${callOf(tx, { ...call, transactionId })}, ${terms})`,
  );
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
