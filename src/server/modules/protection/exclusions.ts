import { sql } from "kysely";
import type { Exclusion } from "../../../protocol/protection/calls";
import { refusal } from "../../../protocol/errors";
import type { Tables } from "../../db/schema";
import type { Tx } from "../../services";

const DAY_MS = 24 * 60 * 60_000;

/** The time-out or self-exclusion in force. Whatever offers a bonus or marketing asks this first. */
export async function exclusionOf(
  { db, now }: Pick<Tx, "db" | "now">,
  memberId: string,
): Promise<Exclusion | null> {
  const { rows } = await sql<
    Tables["exclusions"]
  >`select * from exclusion_of(${memberId}, ${now})`.execute(db);
  const [last] = rows;
  return last ? { kind: last.kind, until: last.ends_at.toISOString() } : null;
}

/** Answers with the time that it adds to any exclusion in force. */
export async function startExclusion(
  tx: Tx,
  memberId: string,
  days: number,
): Promise<{ start: Date; end: Date }> {
  const { maxTimeOutDays, minExclusionDays } = tx.settings;
  if (days > maxTimeOutDays && days < minExclusionDays) {
    throw refusal(
      "exclusion_length",
      `days: must be 1 to ${maxTimeOutDays} for a time-out, or ${minExclusionDays} or more for a self-exclusion`,
    );
  }
  const start = new Date((await exclusionOf(tx, memberId))?.until ?? tx.now);
  const ends_at = new Date(tx.now.getTime() + days * DAY_MS);
  await tx.db
    .insertInto("exclusions")
    .values({
      member_id: memberId,
      kind: days >= minExclusionDays ? "selfExclusion" : "timeOut",
      created_at: tx.now,
      ends_at,
    })
    .execute();
  return { start, end: ends_at };
}
