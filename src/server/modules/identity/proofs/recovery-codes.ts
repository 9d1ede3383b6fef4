import type { Db } from "../../../db/schema";
import { sha256 } from "../../../tokens";
import { randomPassword } from "./codes";
import { codeForm } from "../../../../protocol/typed-text";

const CODE_COUNT = 10;

/** Four groups of four make 79 random bits, so a fast hash is enough. */
const newCode = (): string => Array.from({ length: 4 }, () => randomPassword(4)).join("-");

const hashOf = (typed: string): string => sha256(codeForm(typed).toLowerCase());

export async function dropRecoveryCodes(db: Db, memberId: string): Promise<void> {
  await db.deleteFrom("recovery_codes").where("member_id", "=", memberId).execute();
}

/** Inside a transaction that holds the member's lock. */
export async function renewRecoveryCodes(db: Db, memberId: string): Promise<string[]> {
  const codes = Array.from({ length: CODE_COUNT }, newCode);
  await dropRecoveryCodes(db, memberId);
  await db
    .insertInto("recovery_codes")
    .values(codes.map((code) => ({ member_id: memberId, code_hash: hashOf(code) })))
    .execute();
  return codes;
}

export async function countRecoveryCodes(db: Db, memberId: string): Promise<number> {
  const { left } = await db
    .selectFrom("recovery_codes")
    .select((select) => select.fn.countAll<number>().as("left"))
    .where("member_id", "=", memberId)
    .executeTakeFirstOrThrow();
  return left;
}

/** True once for each of the member's codes. */
export async function spendRecoveryCode(db: Db, memberId: string, typed: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom("recovery_codes")
    .where((where) => where.and({ member_id: memberId, code_hash: hashOf(typed) }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}
