import type { RequestOf } from "../../../protocol/call";
import type { sendWithdrawal, WithdrawalState } from "../../../protocol/cashier/withdrawal-calls";
import { cashOf, heldOf, HOUSE } from "../../ledger/transfer";
import type { ModuleContext } from "../../module";
import type { OrderReport, Payout } from "../../providers/kit";
import type { Providers } from "../../providers/provider";
import type { Reading, Tx } from "../../services";
import type { Vault } from "../../vault/vault";
import { writeLetter } from "../messages";
import { type Order, placeOrder } from "./orders";
import { lockWithdrawal, partsOf, takeStep } from "./withdrawal-steps";
import { checkNotInDoubt, lockPayable, payPart } from "./withdrawals";

type Payable = Omit<Payout, "id">;

/** What is still held of a withdrawal, and where it goes. */
export async function payoutOf(
  { db, settings: { currency, currencyDecimals } }: Reading,
  vault: Vault,
  withdrawalId: string,
): Promise<Payable> {
  const { amount, number, ...account } = await db
    .selectFrom("withdrawals as w")
    .innerJoin("payout_accounts as a", "a.id", "w.payout_account_id")
    .select(["w.held as amount", "a.kind", "a.provider", "a.number", "a.payee_name as payeeName"])
    .where("w.id", "=", withdrawalId)
    .executeTakeFirstOrThrow();
  return {
    amount,
    currency,
    currencyDecimals,
    account: { ...account, number: vault.decrypt(number) },
  };
}

/** The first provider that can send it. */
export function payerOf(providers: Providers, payout: Payable): string | undefined {
  return [...providers].find(([, { payouts }]) => payouts?.accepts(payout))?.[0];
}

/** Has a provider send all that is held. Answers with nothing if none can. */
export async function startPayout(
  tx: Tx,
  { providers, vault }: Pick<ModuleContext, "providers" | "vault">,
  decision: RequestOf<typeof sendWithdrawal>,
): Promise<WithdrawalState | undefined> {
  const withdrawal = await lockPayable(tx, decision);
  const { id: withdrawal_id, member_id, held: amount } = withdrawal;
  const provider = payerOf(providers, await payoutOf(tx, vault, withdrawal_id));
  if (provider === undefined) return undefined;

  await checkNotInDoubt(tx, withdrawal);
  const despite_lock = decision.despiteLock ?? false;
  await placeOrder(tx, { provider, member_id, withdrawal_id, amount, despite_lock });
  return takeStep(tx, withdrawal, { kind: "sent", amount });
}

/** One that may work another time stays held, and goes back to the operator. */
async function fail(tx: Tx, withdrawalId: string, { reason, canRetry }: OrderReport) {
  const withdrawal = await lockWithdrawal(tx, withdrawalId);
  const { held: amount, member_id: memberId } = withdrawal;
  if (canRetry) {
    await takeStep(tx, withdrawal, { kind: "delayed", amount, note: reason });
    return;
  }

  const move = { reason: "refund", from: heldOf(memberId), to: cashOf(memberId) } as const;
  await takeStep(tx, withdrawal, { kind: "failed", amount, note: reason, move });
  await writeLetter(tx, "payoutFailed", { memberId, amount, reports: "withdrawal.updated" });
}

async function reverse(tx: Tx, withdrawalId: string, partId: string | null, note?: string) {
  const withdrawal = await lockWithdrawal(tx, withdrawalId);
  const part = (await partsOf(tx, withdrawal)).find(({ id }) => id === partId);
  // An upheld dispute has given it back already.
  if (!part || part.status === "refunded") return;

  const [memberId, amount] = [withdrawal.member_id, part.amount];
  await tx.db
    .updateTable("withdrawal_parts")
    .set({ status: "refunded", dispute_by: null })
    .where("id", "=", part.id)
    .execute();
  const move = { reason: "refund", from: HOUSE.payments, to: cashOf(memberId) } as const;
  await takeStep(tx, withdrawal, { kind: "reversed", amount, note, move });
  await writeLetter(tx, "payoutReversed", { memberId, amount, reports: "withdrawal.updated" });
}

/** A reversal that overtakes the word of the payment still says that there was one. */
export async function endPayout(tx: Tx, order: Order, report: OrderReport): Promise<void> {
  const withdrawalId = order.withdrawal_id ?? "";
  if (report.status === "failed") return fail(tx, withdrawalId, report);

  let { part_id } = order;
  if (part_id === null) {
    ({ partId: part_id } = await payPart(tx, await lockWithdrawal(tx, withdrawalId), order.amount));
    await tx.db
      .updateTable("provider_orders")
      .set({ part_id })
      .where("id", "=", order.id)
      .execute();
  }
  if (report.status === "reversed") await reverse(tx, withdrawalId, part_id, report.reason);
}
