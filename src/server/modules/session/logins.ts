import { sql } from "kysely";
import type { MemberRole } from "../../../protocol/roles";
import { roleOf } from "../../../protocol/settings";
import type { Db } from "../../db/schema";
import type { Services, Tx } from "../../services";
import { newToken, sha256 } from "../../tokens";

/** A signed-in member, and the login that they came by. */
export interface Caller {
  readonly memberId: string;
  readonly loginId: string;
  readonly role: MemberRole;
}

/** Logins run on the database's real time, whatever the business clock says. */
export const loginIsLive = sql<boolean>`logins.expires_at > now()`;

export async function startLogin(
  db: Db,
  memberId: string,
): Promise<{ token: string; loginId: string }> {
  const token = newToken();
  const { id } = await db
    .insertInto("logins")
    .values({
      member_id: memberId,
      token_hash: sha256(token),
      expires_at: sql`now() + interval '12 hours'`,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { token, loginId: id };
}

export async function endLogin(tx: Tx, loginId: string): Promise<void> {
  await tx.db
    .updateTable("logins")
    .set({ expires_at: sql`now()` })
    .where("id", "=", loginId)
    .execute();
  tx.wake(`login:${loginId}`);
}

export async function findCaller(
  { db, installation }: Services,
  token: string,
): Promise<Caller | undefined> {
  if (token === "") return undefined;
  const row = await db
    .selectFrom("logins")
    .innerJoin("members", "members.id", "logins.member_id")
    .select(["logins.id", "logins.member_id", "members.type"])
    .where("token_hash", "=", sha256(token))
    .where(loginIsLive)
    .executeTakeFirst();
  return (
    row && {
      memberId: row.member_id,
      loginId: row.id,
      role: roleOf(row.type, installation.settings),
    }
  );
}

/** Those of the given logins that have ended, or that a restore has taken away. */
export async function endedLogins(db: Db, loginIds: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select given.id from unnest(${loginIds}::uuid[]) given (id)
    where not exists (select from logins where logins.id = given.id and ${loginIsLive})`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

export async function isOnlyLogin(db: Db, { memberId, loginId }: Caller): Promise<boolean> {
  const another = await db
    .selectFrom("logins")
    .select("id")
    .where("member_id", "=", memberId)
    .where("id", "<>", loginId)
    .limit(1)
    .executeTakeFirst();
  return another === undefined;
}
