import { sql } from "kysely";
import type { Content, Revisions } from "../../../protocol/content/revisions";
import type { Db } from "../../db/schema";
import type { Tx } from "../../services";

/** Has every open page read this content again. */
export async function revise(tx: Tx, content: Content): Promise<void> {
  await tx.db
    .insertInto("revisions")
    .values({ content, revision: 1 })
    .onConflict((conflict) =>
      conflict.column("content").doUpdateSet({ revision: sql`revisions.revision + 1` }),
    )
    .execute();
  tx.wake("topic:status");
}

/** The same, for content that changed by the clock alone: once for that moment, whoever asks. */
export async function reviseAsOf(tx: Tx, content: Content, moment: Date): Promise<void> {
  const revised = await tx.db
    .insertInto("revisions")
    .values({ content, revision: 1, turned_at: moment })
    .onConflict((conflict) =>
      conflict
        .column("content")
        .doUpdateSet({ revision: sql`revisions.revision + 1`, turned_at: moment })
        .where(sql<Date>`coalesce(revisions.turned_at, '-infinity')`, "<", moment),
    )
    .returning("content")
    .executeTakeFirst();
  if (revised) tx.wake("topic:status");
}

export async function readRevisions(db: Db): Promise<Revisions> {
  const rows = await db.selectFrom("revisions").selectAll().orderBy("content").execute();
  return Object.fromEntries(rows.map(({ content, revision }) => [content, revision]));
}
