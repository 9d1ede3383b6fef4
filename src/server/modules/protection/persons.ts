import { sql } from "kysely";
import type { Reading, Tx } from "../../services";

/** The member may be someone who is excluded, and no operator has found otherwise. */
export async function isUnderReview(
  { db, now }: Pick<Reading, "db" | "now">,
  memberId: string,
): Promise<boolean> {
  const { held } = await db
    .selectNoFrom(sql<boolean>`is_under_review(${memberId}, ${now})`.as("held"))
    .executeTakeFirstOrThrow();
  return held;
}

/** Puts an account under review if the agent who made or funded it is excluded, or may be. */
export async function tieToAgent(
  { db, now }: Tx,
  memberId: string,
  agentId: string,
  ground: "created" | "funded",
): Promise<void> {
  await sql`
    insert into exclusion_ties
    select ${memberId}::uuid, other_id, ${ground}::text from (
      select member_id from exclusion_of(${agentId}, ${now})
      union
      select other_id from exclusion_matches(${now})
      where member_id = ${agentId} and is_same is not false
    ) excluded (other_id)
    where other_id <> ${memberId}
    on conflict do nothing`.execute(db);
}
