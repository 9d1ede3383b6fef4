import { jsonArrayFrom } from "kysely/helpers/postgres";
import type { ResponseOf } from "../../../protocol/call";
import type { getContracts } from "../../../protocol/calls/live";
import type { Db } from "../../db/schema";

/** One statement, so that `version` is the last event which the list reflects. */
export function readContracts(db: Db, memberId: string): Promise<ResponseOf<typeof getContracts>> {
  const open = db
    .selectFrom("contracts")
    .select(["id", "kind", "status"])
    .where("downline_id", "=", memberId)
    .where("status", "in", ["pending", "accepted"])
    .orderBy("created_at");

  return db
    .selectFrom(["members", "installation"])
    .select(["epoch", "event_seq as version", jsonArrayFrom(open).as("contracts")])
    .where("id", "=", memberId)
    .executeTakeFirstOrThrow();
}
