import { sql } from "kysely";
import { refusal } from "../../../protocol/errors";
import type { Settings } from "../../../protocol/settings";
import type { Db } from "../../db/schema";
import type { Services } from "../../services";
import type { Member } from "../members/members";
import { dropCode } from "../security/codes";
import { attempt, clearTally } from "../security/tallies";
import { hashPassword, isPassword } from "./passwords";
import { revokeLogins } from "./remembered";

const DAY_MS = 24 * 60 * 60_000;

/** Counted by name, so that one with no account behaves like one that has. */
export const loginLockOf = (name: string) => ({
  subject: `login:${name.toLowerCase()}`,
  maxFailures: 10,
});

/** A password that someone else chose, or one that has outlived the operator's policy. */
export function isStale(member: Member, { whitelabel, passwordDays }: Settings): boolean {
  const ageMs = Date.now() - member.password_set_at.getTime();
  return member.password_preset || (whitelabel.PWDEXPFORCECHANGE3 && ageMs > passwordDays * DAY_MS);
}

/** For a member who is signed in already. Strangers' tries at the login form do not lock this. */
export async function checkOwnPassword(db: Db, member: Member, given: string): Promise<void> {
  const lock = { subject: `password:${member.id}`, maxFailures: 5 };
  if (!(await attempt(db, lock, () => isPassword(given, member.password_hash)))) {
    throw refusal("wrong_password");
  }
}

/** Ends every login but `keptLoginId`, and whatever else the old password had earned. */
export async function replacePassword(
  { transact }: Services,
  member: Member,
  password: string,
  keptLoginId?: string,
): Promise<void> {
  const password_hash = await hashPassword(password);
  await transact(async (tx) => {
    await tx.db
      .updateTable("members")
      .set({ password_hash, password_preset: false, password_set_at: sql`now()` })
      .where("id", "=", member.id)
      .execute();
    await revokeLogins(tx, member.id, { except: keptLoginId });
    await tx.db
      .updateTable("logins")
      .set({ must_change_password: false })
      .where("member_id", "=", member.id)
      .where("must_change_password", "=", true)
      .execute();
    await dropCode(tx.db, { purpose: "mailed-password", target: member.id });
    await clearTally(tx.db, loginLockOf(member.username).subject);
  });
}
