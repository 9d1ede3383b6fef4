import type { RequestOf } from "../../../protocol/call";
import type {
  approveWithdrawal,
  payWithdrawal,
  Standing,
} from "../../../protocol/cashier/withdrawal-calls";
import { refusal } from "../../../protocol/errors";
import { lockMember } from "../../ledger/member-lock";
import { cashOf, heldOf, HOUSE } from "../../ledger/transfer";
import type { Tx } from "../../services";
import { checkUnlocked } from "../identity";
import { writeLetter } from "../messages";
import { checkNoDebt } from "../wallet";
import { checkRange } from "./amount-range";
import { payoutAccountsOf } from "./payout-accounts";
import { lockWithdrawal, movedOn, partsOf, takeStep } from "./withdrawal-steps";

const MAX_PARTS = 20;

/** Holds the amount at once, so that it cannot be played or withdrawn twice. */
export async function holdWithdrawal(
  tx: Tx,
  memberId: string,
  {
    amount,
    payoutAccountId,
    forfeitBonus = false,
  }: { amount: number; payoutAccountId: string; forfeitBonus?: boolean },
): Promise<Standing> {
  await lockMember(tx, memberId);
  await checkNoDebt(tx.db, memberId);
  const accounts = await payoutAccountsOf(tx.db, memberId);
  if (!accounts.some(({ id }) => id === payoutAccountId)) throw refusal("payout_account_not_found");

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
  const standing = await takeStep(tx, withdrawal, { kind: "requested", amount, move });
  await tx.state("cashTakenOut", { memberId, forfeitBonus });
  return standing;
}

export async function approve(
  tx: Tx,
  { id, despiteLock }: RequestOf<typeof approveWithdrawal>,
): Promise<Standing> {
  const withdrawal = await lockWithdrawal(tx, id);
  const { status, amount, member_id: memberId } = withdrawal;
  if (status === "approved") return { id, status };
  if (status !== "pending") throw movedOn(withdrawal);
  if (!despiteLock) await checkUnlocked(tx.db, memberId);
  await checkNoDebt(tx.db, memberId);

  const standing = await takeStep(tx, withdrawal, { kind: "approved", amount });
  await writeLetter(tx, "withdrawalApproved", { memberId, amount, reports: "withdrawal.updated" });
  return standing;
}

/** Gives back all that is still held. What has been paid stays paid. */
export async function reject(tx: Tx, id: string, reason: string): Promise<Standing> {
  const withdrawal = await lockWithdrawal(tx, id);
  const { status, held: amount, member_id: memberId } = withdrawal;
  if (status === "rejected") return { id, status };
  if (amount === 0) throw movedOn(withdrawal);

  const move = { reason: "refund", from: heldOf(memberId), to: cashOf(memberId) } as const;
  const standing = await takeStep(tx, withdrawal, { kind: "rejected", amount, note: reason, move });
  const letter = amount < withdrawal.amount ? "withdrawalRestRejected" : "withdrawalRejected";
  await writeLetter(tx, letter, {
    memberId,
    amount,
    reason,
    reports: "withdrawal.updated",
  });
  return standing;
}

/** Records that a part, or with no `amount` all that is left, has been sent to the member. */
export async function pay(
  tx: Tx,
  { id, amount: part, despiteLock }: RequestOf<typeof payWithdrawal>,
): Promise<Standing> {
  const withdrawal = await lockWithdrawal(tx, id);
  const { status, held, member_id } = withdrawal;
  if (status === "pending" || held === 0) throw movedOn(withdrawal);
  if (!despiteLock) await checkUnlocked(tx.db, member_id);
  await checkNoDebt(tx.db, member_id);

  const amount = part ?? held;
  const isLastPart = (await partsOf(tx, withdrawal)).length === MAX_PARTS - 1;
  checkRange(amount, { min: isLastPart ? held : 1, max: held });

  const confirm_by = new Date(tx.now.getTime() + tx.settings.receiptMinutes * 60_000);
  await tx.db
    .insertInto("withdrawal_parts")
    .values({ withdrawal_id: id, amount, status: "paid", confirm_by })
    .execute();
  const move = { reason: "payout", from: heldOf(member_id), to: HOUSE.payments } as const;
  return takeStep(tx, withdrawal, { kind: "paid", amount, move });
}
