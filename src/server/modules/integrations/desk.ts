import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import { refusal } from "../../../protocol/errors";
import * as calls from "../../../protocol/providers/office-calls";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import type { Db } from "../../db/schema";
import type { Provider } from "../../providers/provider";
import type { Tx } from "../../services";

type Described = ResponseOf<typeof calls.listProviders>["content"][number];

export async function describeProvider(db: Db, id: string, provider: Provider): Promise<Described> {
  const rows = await db
    .selectFrom("provider_health")
    .select(["activity", "problem", "is_failing as isFailing"])
    .select([
      sql<string | null>`iso_time(worked_at)`.as("workedAt"),
      sql<string | null>`iso_time(failed_at)`.as("failedAt"),
    ])
    .where("provider", "=", id)
    .orderBy("activity")
    .execute();
  const figures = await db
    .selectNoFrom([
      sql<number>`(select count(*) from games where provider = ${id} and enabled)`.as("games"),
      sql<number>`(select count(*) from differences where provider = ${id} and resolved_at is null)`.as(
        "differences",
      ),
      sql<number>`(
        select coalesce(sum(remainder_ppm), 0)::bigint / 1000000 from vendor_transactions
        where provider = ${id} and remainder_ppm > 0)`.as("roundedOff"),
    ])
    .executeTakeFirstOrThrow();

  // A job that its module no longer has would stay failed for ever.
  const activities = rows.filter(
    ({ activity }) => !activity.startsWith("job:") || activity.slice(4) in (provider.jobs ?? {}),
  );
  return {
    id,
    abilities: calls.ABILITIES.filter((ability) => provider[ability]),
    // Anyone can send a bad callback, so those are shown and do not count.
    isFailing: activities.some(({ activity, isFailing }) => isFailing && activity !== "receive"),
    activities,
    ...figures,
  };
}

export async function pageOfDifferences(
  db: Db,
  { status, ...page }: RequestOf<typeof calls.listDifferences>,
): Promise<ResponseOf<typeof calls.listDifferences>> {
  const isOpen = status === "open";
  const selected = db
    .selectFrom("differences as d")
    .leftJoin("members as m", "m.id", "d.member_id")
    .select(["d.id", "provider", "kind", "reference", "ours", "theirs", "note", "resolution"])
    .select(["m.id as memberId", "m.username", sql<string>`iso_time(found_at)`.as("at")])
    .where("resolved_at", isOpen ? "is" : "is not", null)
    .orderBy(isOpen ? "found_at" : "resolved_at", isOpen ? "asc" : "desc")
    .orderBy("d.id");
  const { rows, totalPages } = await readPage(selected, page);
  return { content: rows, totalPages };
}

export async function resolveDifference(
  { db, now }: Tx,
  { id, reason }: RequestOf<typeof calls.resolveDifference>,
): Promise<{ id: string }> {
  return db
    .updateTable("differences")
    .set({ resolved_at: now, resolution: reason })
    .where("id", "=", knownId(id, "difference_not_found"))
    .where("resolved_at", "is", null)
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("difference_not_found"));
}
