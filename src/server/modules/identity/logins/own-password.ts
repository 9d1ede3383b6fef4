import { sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import type { Settings } from "../../../../protocol/settings";
import type { Db } from "../../../db/schema";
import type { Services, Tx } from "../../../services";
import type { Member } from "../members/members";
import { changeAccount, tellMember } from "../proofs/change-letters";
import { dropCode } from "../proofs/codes";
import { attempt, clearTally } from "../proofs/tallies";
import { isPassword } from "../proofs/passwords";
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
export async function storePassword(
  tx: Tx,
  memberId: string,
  password_hash: string,
  { keptLoginId, isPreset = false }: { readonly keptLoginId?: string; readonly isPreset?: boolean },
): Promise<void> {
  const { username, mobile } = await tx.db
    .updateTable("members")
    .set({ password_hash, password_preset: isPreset, password_set_at: sql`now()` })
    .where("id", "=", memberId)
    .returning(["username", "mobile"])
    .executeTakeFirstOrThrow();
  await revokeLogins(tx, memberId, { except: keptLoginId });
  await tx.db
    .updateTable("logins")
    .set({ must_change_password: false })
    .where("member_id", "=", memberId)
    .where("must_change_password", "=", true)
    .execute();
  await dropCode(tx.db, { purpose: "mailed-password", target: memberId });
  await clearTally(tx.db, loginLockOf(username).subject);
  if (mobile) await clearTally(tx.db, loginLockOf(mobile.slice(1)).subject);
}

export function replacePassword(
  services: Services,
  memberId: string,
  passwordHash: string,
  keptLoginId?: string,
): Promise<void> {
  return changeAccount(services, async (tx) => {
    await storePassword(tx, memberId, passwordHash, { keptLoginId });
    await tellMember(tx, memberId, "password");
  });
}
