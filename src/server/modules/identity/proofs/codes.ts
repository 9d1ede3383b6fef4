import { randomInt } from "node:crypto";
import { sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import { codeForm } from "../../../../protocol/typed-text";
import type { Db } from "../../../db/schema";
import { isSameSecret, sha256 } from "../../../tokens";

/** Every failed login is a guess at a mailed password, which is long and has the login's own lock. */
const maxGuessesAt = ({ purpose }: CodeName): number => (purpose === "mailed-password" ? 100 : 5);

/** A code is good for its own purpose and target only. A new one replaces the old. */
export interface CodeName {
  readonly purpose:
    | "sms-login"
    | "register"
    | "bind"
    | "verify-login"
    | "confirm"
    | "mailed-password"
    | "captcha"
    | "pending-login"
    | "authenticator";
  readonly target: string;
}

const isFresh = sql<boolean>`codes.expires_at > now()`;

export function randomCode(length = 6, alphabet = "0123456789"): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join("");
}

/** Of characters that are not mistaken for each other when read out or copied by hand. */
export const randomPassword = (length = 12): string =>
  randomCode(length, "abcdefghjkmnpqrstuvwxyz23456789");

export async function storeCode(
  db: Db,
  name: CodeName,
  { code = "", data, minutes }: { code?: string; data?: object; minutes: number },
): Promise<void> {
  const row = {
    code_hash: sha256(code),
    guesses: 0,
    data: data ? JSON.stringify(data) : null,
    expires_at: sql<Date>`now() + ${minutes} * interval '1 minute'`,
  };
  await db
    .insertInto("codes")
    .values({ ...name, ...row })
    .onConflict((conflict) => conflict.columns(["purpose", "target"]).doUpdateSet(row))
    .execute();
}

/** What was stored with a code that is still good. */
export async function dataOf(db: Db, name: CodeName): Promise<unknown> {
  const row = await db
    .selectFrom("codes")
    .select("data")
    .where((where) => where.and({ ...name }))
    .where(isFresh)
    .executeTakeFirst();
  return row?.data;
}

/** Says whether it was still there, so that of two callers only one goes on. */
export async function dropCode(db: Db, name: CodeName): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom("codes")
    .where((where) => where.and({ ...name }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

/** Voids a member's logins that wait for their second step. */
export async function dropPendingLogins(db: Db, memberId: string): Promise<void> {
  await db
    .deleteFrom("codes")
    .where("purpose", "=", "pending-login")
    .where(sql`(data #>> '{arrival,memberId}')::uuid`, "=", memberId)
    .execute();
}

/** Counts a guess, and uses the code up if it is right. Not for use inside a transaction. */
export async function guessCode(
  db: Db,
  name: CodeName,
  given: string,
): Promise<"right" | "wrong" | "gone"> {
  const row = await db
    .updateTable("codes")
    .set({ guesses: sql`guesses + 1` })
    .where((where) => where.and({ ...name }))
    .where(isFresh)
    .where("guesses", "<", maxGuessesAt(name))
    .returning("code_hash")
    .executeTakeFirst();
  if (!row) return "gone";
  if (!isSameSecret(sha256(codeForm(given)), row.code_hash)) return "wrong";
  return (await dropCode(db, name)) ? "right" : "gone";
}

export async function spendCode(db: Db, name: CodeName, given: string | undefined): Promise<void> {
  const outcome = given ? await guessCode(db, name, given) : "wrong";
  if (outcome !== "right") throw refusal(outcome === "wrong" ? "invalid_code" : "code_expired");
}
