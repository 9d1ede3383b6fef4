import { sql } from "kysely";
import type { RequestOf } from "../../../protocol/call";
import type {
  approveWithdrawal,
  payWithdrawal,
  sendWithdrawal,
  WithdrawalState,
} from "../../../protocol/cashier/withdrawal-calls";
import { refusal } from "../../../protocol/errors";
import { isSameName } from "../../../protocol/typed-text";
import { lockMember } from "../../ledger/member-lock";
import { cashOf, heldOf, HOUSE } from "../../ledger/transfer";
import type { Tx } from "../../services";
import { checkUnlocked, getMember } from "../identity";
import { writeLetter } from "../messages";
import { checkMayTakeOut, isVerified } from "../protection";
import { checkNoDebt } from "../wallet";
import { checkRange } from "./amount-range";
import { payoutAccountsOf } from "./payout-accounts";
import { sender } from "./read-withdrawals";
import { lockWithdrawal, movedOn, partsOf, takeStep, type WithdrawalRow } from "./withdrawal-steps";

const MAX_PARTS = 20;

/** A verified member is paid only under the verified name, which may have replaced an earlier one. */
async function checkPayee({ db }: Tx, memberId: string, accountId: string): Promise<void> {
  if (!(await isVerified(db, memberId))) return;
  const { payee_name } = await db
    .selectFrom("payout_accounts")
    .select("payee_name")
    .where("id", "=", accountId)
    .executeTakeFirstOrThrow();
  if (!isSameName((await getMember(db, memberId)).payee_name ?? "", payee_name))
    throw refusal("payee_name_mismatch");
}

/** Holds the amount at once, so that it cannot be played or withdrawn twice. */
export async function holdWithdrawal(
  tx: Tx,
  memberId: string,
  {
    amount,
    payoutAccountId,
    forfeitBonus = false,
  }: { amount: number; payoutAccountId: string; forfeitBonus?: boolean },
): Promise<WithdrawalState> {
  await lockMember(tx, memberId);
  await checkNoDebt(tx.db, memberId);
  await checkMayTakeOut(tx, memberId);
  const accounts = await payoutAccountsOf(tx.db, memberId);
  if (!accounts.some(({ id }) => id === payoutAccountId)) throw refusal("payout_account_not_found");
  await checkPayee(tx, memberId, payoutAccountId);

  const withdrawal = await tx.db
    .insertInto("withdrawals")
    .values({
      member_id: memberId,
      payout_account_id: payoutAccountId,
      amount,
      held: amount,
      status: "pending",
      created_at: tx.now,
      updated_at: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const move = { reason: "withdrawal", from: cashOf(memberId), to: heldOf(memberId) } as const;
  const withdrawalState = await takeStep(tx, withdrawal, { kind: "requested", amount, move });
  await tx.state("cashTakenOut", { memberId, forfeitBonus });
  return withdrawalState;
}

export async function approve(
  tx: Tx,
  { id, despiteLock }: RequestOf<typeof approveWithdrawal>,
): Promise<WithdrawalState> {
  const withdrawal = await lockWithdrawal(tx, id);
  const { status, amount, member_id: memberId } = withdrawal;
  if (status === "approved") return { id, status };
  if (status !== "pending") throw movedOn(withdrawal);
  if (!despiteLock) await checkUnlocked(tx.db, memberId);
  await checkNoDebt(tx.db, memberId);
  await checkPayee(tx, memberId, withdrawal.payout_account_id);

  const withdrawalState = await takeStep(tx, withdrawal, { kind: "approved", amount });
  await writeLetter(tx, "withdrawalApproved", { memberId, amount, reports: "withdrawal.updated" });
  return withdrawalState;
}

/** Gives back all that is still held. What has been paid stays paid. */
export async function reject(tx: Tx, id: string, reason: string): Promise<WithdrawalState> {
  const withdrawal = await lockWithdrawal(tx, id);
  const { status, held: amount, member_id: memberId } = withdrawal;
  if (status === "rejected") return { id, status };
  if (amount === 0) throw movedOn(withdrawal);
  await checkNotSending(tx, withdrawal);
  await checkNotInDoubt(tx, withdrawal);

  const move = { reason: "refund", from: heldOf(memberId), to: cashOf(memberId) } as const;
  const withdrawalState = await takeStep(tx, withdrawal, {
    kind: "rejected",
    amount,
    note: reason,
    move,
  });
  const letter = amount < withdrawal.amount ? "withdrawalRestRejected" : "withdrawalRejected";
  await writeLetter(tx, letter, {
    memberId,
    amount,
    reason,
    reports: "withdrawal.updated",
  });
  return withdrawalState;
}

/** Until a provider's payout has ended, its money can be neither paid again nor given back. */
async function checkNotSending({ db }: Tx, { id }: WithdrawalRow): Promise<void> {
  const { provider } = await db
    .selectFrom("withdrawals as w")
    .select(sender.as("provider"))
    .where("w.id", "=", id)
    .executeTakeFirstOrThrow();
  if (provider !== null)
    throw refusal("withdrawal_moved_on", `${provider} is sending this withdrawal.`);
}

/** A provider has said that it paid what is on record as failed, and no operator has answered that. */
export async function checkNotInDoubt({ db }: Tx, { id }: WithdrawalRow): Promise<void> {
  const doubted = await db
    .selectFrom("provider_orders as o")
    .innerJoin("differences as d", "d.provider", "o.provider")
    .select("o.id")
    .where((where) =>
      where.and({ "o.withdrawal_id": id, "o.status": "failed", "d.kind": "payout" }),
    )
    .where("d.reference", "=", sql<string>`o.id::text`)
    .where("d.resolved_at", "is", null)
    .executeTakeFirst();
  if (doubted) throw refusal("payout_in_doubt");
}

/** The withdrawal, if what is held of it may go out now. */
export async function lockPayable(
  tx: Tx,
  { id, despiteLock }: RequestOf<typeof sendWithdrawal>,
): Promise<WithdrawalRow> {
  const withdrawal = await lockWithdrawal(tx, id);
  const { status, held, member_id } = withdrawal;
  if (status === "pending" || held === 0) throw movedOn(withdrawal);
  await checkNotSending(tx, withdrawal);
  if (!despiteLock) await checkUnlocked(tx.db, member_id);
  await checkNoDebt(tx.db, member_id);
  await checkPayee(tx, member_id, withdrawal.payout_account_id);
  return withdrawal;
}

export async function payPart(
  tx: Tx,
  withdrawal: WithdrawalRow,
  amount: number,
): Promise<{ partId: string; withdrawalState: WithdrawalState }> {
  const confirm_by = new Date(tx.now.getTime() + tx.settings.receiptMinutes * 60_000);
  const { id: partId } = await tx.db
    .insertInto("withdrawal_parts")
    .values({ withdrawal_id: withdrawal.id, amount, status: "paid", confirm_by })
    .returning("id")
    .executeTakeFirstOrThrow();
  const move = {
    reason: "payout",
    from: heldOf(withdrawal.member_id),
    to: HOUSE.payments,
  } as const;
  return {
    partId,
    withdrawalState: await takeStep(tx, withdrawal, { kind: "paid", amount, move }),
  };
}

/** Records that a part, or with no `amount` all that is left, has been sent to the member. */
export async function pay(
  tx: Tx,
  payment: RequestOf<typeof payWithdrawal>,
): Promise<WithdrawalState> {
  const withdrawal = await lockPayable(tx, payment);
  const { held } = withdrawal;
  const amount = payment.amount ?? held;
  const isLastPart = (await partsOf(tx, withdrawal)).length === MAX_PARTS - 1;
  checkRange(amount, { min: isLastPart ? held : 1, max: held });
  return (await payPart(tx, withdrawal, amount)).withdrawalState;
}
