import { refusal } from "../../../../protocol/errors";
import { codeForm } from "../../../../protocol/typed-text";
import type { Db } from "../../../db/schema";
import type { Services } from "../../../services";
import { getMember } from "../members/members";
import { hashPassword, isPassword } from "./passwords";
import { changeAccount, tellMember } from "./change-letters";
import { attempt, clearTally } from "./tallies";

const lockOf = (memberId: string) => ({ subject: `payment:${memberId}`, maxFailures: 5 });

/** Call it before a transaction and not inside one, so that a wrong guess is always counted. */
export async function checkPaymentPassword(
  { db }: { readonly db: Db },
  memberId: string,
  given: string,
): Promise<void> {
  const { payment_password_hash: stored } = await getMember(db, memberId);
  if (stored === null) throw refusal("payment_password_missing");
  if (!(await attempt(db, lockOf(memberId), () => isPassword(codeForm(given), stored)))) {
    throw refusal("wrong_payment_password");
  }
}

/** With null, the member has none again. */
export async function storePaymentPassword(
  services: Services,
  memberId: string,
  given: string | null,
): Promise<void> {
  const payment_password_hash = given && (await hashPassword(given));
  await changeAccount(services, async (tx) => {
    await tx.db
      .updateTable("members")
      .set({ payment_password_hash })
      .where("id", "=", memberId)
      .execute();
    await clearTally(tx.db, lockOf(memberId).subject);
    await tellMember(tx, memberId, given ? "paymentPassword" : "paymentPasswordCleared");
  });
}
