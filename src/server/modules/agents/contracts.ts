import { type RawBuilder, sql } from "kysely";
import { jsonArrayFrom } from "kysely/helpers/postgres";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type * as calls from "../../../protocol/agents/contract-calls";
import type { getContracts } from "../../../protocol/live/calls";
import { refusal } from "../../../protocol/errors";
import type { ContractKind } from "../../../protocol/live/member-state";
import { readPage } from "../../db/paging";
import type { Db } from "../../db/schema";
import { periodBefore } from "../../periods";
import { publicNameOf } from "../identity";
import type { Moment } from "./accrual";
import { heldContract, OFFER_MS } from "./contract-changes";
import { getDirectDownline, readNames } from "./downlines";
import { type ContractRow, termsOf } from "./tables";
import { NO_FIGURES, readTeamFigures } from "./team-figures";

const OPEN = ["pending", "accepted"] as const;

/** One statement, so that `version` is the last event which the list reflects. */
export async function readContracts(
  db: Db,
  memberId: string,
): Promise<ResponseOf<typeof getContracts>> {
  const open = db
    .selectFrom("contracts")
    .select(["id", "kind", "status"])
    .where("downline_id", "=", memberId)
    .where("status", "in", OPEN)
    .orderBy("position");
  const listing = await db
    .selectFrom(["members", "installation"])
    .select(["epoch", "event_seq as version", jsonArrayFrom(open).as("contracts")])
    .where("id", "=", memberId)
    .executeTakeFirstOrThrow();

  const offerOf = (kind: ContractKind): string | null =>
    listing.contracts.find((one) => one.kind === kind && one.status === "pending")?.id ?? null;
  return {
    ...listing,
    realtimesalreqtype: offerOf("realtime"),
    contracthoursalreq: offerOf("hourly"),
    dailysalreqtype: offerOf("daily"),
    divtypereq: offerOf("dividend"),
  };
}

function withNames(db: Db) {
  const nameOf = (column: string, name: RawBuilder<unknown>) =>
    sql<string>`(select ${name} from members where id = ${sql.ref(column)})`;
  return db
    .selectFrom("contracts")
    .selectAll()
    .select([
      nameOf("contracts.upline_id", publicNameOf("members")).as("upline"),
      nameOf("downline_id", sql`shown_name(username)`).as("downline"),
    ]);
}

function toDetail(
  row: ContractRow & { upline: string | null; downline: string },
): calls.ContractDetail {
  const { id, kind, status, upline, created_at } = row;
  return {
    id,
    kind,
    status,
    ...termsOf(row),
    upline,
    downline: { id: row.downline_id, name: row.downline },
    createdAt: created_at.toISOString(),
    expiresAt: new Date(created_at.getTime() + OFFER_MS).toISOString(),
    startsAt: row.starts_at?.toISOString() ?? null,
    endsAt: row.ends_at?.toISOString() ?? null,
  };
}

export async function readContractPage(
  db: Db,
  parties: Partial<Pick<ContractRow, "upline_id" | "downline_id">>,
  { state, kind, ...paging }: Omit<RequestOf<typeof calls.listContracts>, "side">,
): Promise<ResponseOf<typeof calls.listContracts>> {
  let query = withNames(db)
    .where((where) => where.and(parties))
    .orderBy("position", "desc");
  if (state) query = query.where("status", state === "open" ? "in" : "not in", OPEN);
  if (kind) query = query.where("kind", "=", kind);

  const { rows, totalPages } = await readPage(query, paging);
  return { content: rows.map(toDetail), totalPages };
}

export async function readLastPeriod(
  moment: Moment,
  agentId: string,
  { kind, downlineIds }: RequestOf<typeof calls.getLastPeriod>,
): Promise<ResponseOf<typeof calls.getLastPeriod>> {
  const { db, now, settings } = moment;
  const own = await heldContract(db, agentId, kind);
  if (!own) throw refusal("contract_not_held");
  const ids = downlineIds.split(",");
  for (const id of ids) await getDirectDownline(moment, agentId, id);

  const period = periodBefore(own.period, now, settings.timeZone);
  const figures = await readTeamFigures(moment, ids, { kind, singleBet: own.single_bet }, period);
  return {
    periodStart: period.start.toISOString(),
    periodEnd: period.end.toISOString(),
    teams: (await readNames(db, ids)).map((named) => ({
      ...named,
      ...(figures.get(named.id) ?? NO_FIGURES),
    })),
  };
}
