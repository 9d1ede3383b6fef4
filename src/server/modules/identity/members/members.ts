import { type Insertable, type Selectable, sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import { knownId } from "../../../db/ids";
import type { Db, Tables } from "../../../db/schema";
import type { Tx } from "../../../services";

/** Of a team, its top agent included. */
export const MAX_LEVELS = 20;

export type Member = Selectable<Tables["members"]>;

export interface NewMember {
  readonly username: string;
  readonly type: number;
  readonly passwordHash?: string | undefined;
  readonly paymentPasswordHash?: string | undefined;
  readonly uplineId?: string | undefined;
  readonly vipRank?: number | undefined;
  /** Whatever else is known of them. */
  readonly columns?: Partial<Insertable<Tables["members"]>>;
}

export function getMember(db: Db, memberId: string): Promise<Member> {
  return db
    .selectFrom("members")
    .selectAll()
    .where("id", "=", knownId(memberId, "member_not_found"))
    .executeTakeFirstOrThrow(() => refusal("member_not_found"));
}

/** Usernames ignore letter case. */
export function findByUsername(db: Db, username: string): Promise<Member | undefined> {
  return db
    .selectFrom("members")
    .selectAll()
    .where(sql`lower(username)`, "=", username.toLowerCase())
    .executeTakeFirst();
}

/** Tells each of a member's uplines that their team has changed. It locks none of them. */
export function wakeTeams(tx: Tx, ancestors: readonly string[]): void {
  for (const agentId of ancestors) tx.wake(`topic:team:${agentId}`);
}

export async function wakeUplines(
  tx: Tx,
  { memberId }: { readonly memberId: string },
): Promise<void> {
  wakeTeams(tx, (await getMember(tx.db, memberId)).ancestors);
}

export async function addMember(tx: Tx, member: NewMember): Promise<{ id: string }> {
  const upline =
    member.uplineId === undefined ? undefined : await getMember(tx.db, member.uplineId);
  const ancestors = upline ? [...upline.ancestors, upline.id] : [];
  if (ancestors.length >= MAX_LEVELS) throw refusal("team_too_deep");
  wakeTeams(tx, ancestors);

  return tx.db
    .insertInto("members")
    .values({
      username: member.username,
      nickname: member.username,
      type: member.type,
      password_hash: member.passwordHash,
      payment_password_hash: member.paymentPasswordHash,
      upline_id: upline?.id,
      ancestors,
      vip_rank: member.vipRank ?? 0,
      created_at: tx.now,
      ...member.columns,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("username_taken"));
}
