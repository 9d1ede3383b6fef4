import { refusal } from "../../../protocol/errors";
import { paymentPassword } from "../../../protocol/fields";
import type { Db } from "../../db/schema";
import { getMember } from "../members/members";
import { hashPassword, isPassword } from "../session/passwords";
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
  if (!(await attempt(db, lockOf(memberId), () => isPassword(given, stored)))) {
    throw refusal("wrong_payment_password");
  }
}

/** The same, but a member who has none yet is choosing it. */
export async function checkOrSetPaymentPassword(
  services: { readonly db: Db },
  memberId: string,
  given: string,
): Promise<void> {
  const { payment_password_hash: stored } = await getMember(services.db, memberId);
  const isFirst = stored === null && paymentPassword.safeParse(given).success;
  await (isFirst
    ? storePaymentPassword(services.db, memberId, given)
    : checkPaymentPassword(services, memberId, given));
}

export async function storePaymentPassword(
  db: Db,
  memberId: string,
  given: string | null,
): Promise<void> {
  await db
    .updateTable("members")
    .set({ payment_password_hash: given && (await hashPassword(given)) })
    .where("id", "=", memberId)
    .execute();
  await clearTally(db, lockOf(memberId).subject);
}
