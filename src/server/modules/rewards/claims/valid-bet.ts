import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/schema";

/** All the valid bet that has counted for rewards, of the member whom `memberId` names. */
export function lifetimeBet(memberId: string | RawBuilder<unknown>): RawBuilder<number> {
  return sql`(select coalesce(sum(stake - unrewarded), 0)::bigint from member_days where member_id = ${memberId})`;
}

export async function readLifetimeBet(db: Db, memberId: string): Promise<number> {
  const { total } = await db
    .selectNoFrom(lifetimeBet(memberId).as("total"))
    .executeTakeFirstOrThrow();
  return total;
}
