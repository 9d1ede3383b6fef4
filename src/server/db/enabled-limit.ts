import { sql } from "kysely";
import { type ErrorCode, refusal } from "../../protocol/errors";
import type { Db } from "./schema";

/** Call it after a write, in its transaction: it refuses one that left too many rows enabled. */
export async function checkEnabledLimit(
  db: Db,
  table: "goods" | "missions",
  max: number,
  code: ErrorCode,
): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${`enabled ${table}`}))`.execute(db);
  const { enabled } = await db
    .selectFrom(table)
    .select((select) => select.fn.countAll<number>().as("enabled"))
    .where("enabled", "=", true)
    .executeTakeFirstOrThrow();
  if (enabled > max) throw refusal(code);
}
