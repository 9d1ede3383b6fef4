import { readWallet } from "../ledger/snapshot";
import { approve, holdWithdrawal, keepPayoutAccount, pay } from "../modules/cashier";
import type { Services, Tx } from "../services";

const AMOUNT = 2_000_00;

/** A simulated player who has plenty takes some of it out, and is paid at once. */
export async function withdrawSome({ vault }: Services, tx: Tx, memberId: string): Promise<void> {
  if ((await readWallet(tx.db, memberId)).balance < 2 * AMOUNT) return;
  const account = await keepPayoutAccount(tx, vault, memberId, {
    kind: "bank",
    provider: "Sandbox",
    number: memberId.replace(/\D/g, "").slice(0, 12),
    payeeName: "Simulated player",
  });
  const { id } = await holdWithdrawal(tx, memberId, {
    amount: AMOUNT,
    payoutAccountId: account.id,
  });
  await approve(tx, { id });
  await pay(tx, { id });
}
