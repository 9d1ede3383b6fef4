import { type RawBuilder, sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type {
  decideMatch,
  listMatches,
  Match,
} from "../../../protocol/protection/exclusion-match-calls";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import { lockMember } from "../../ledger/member-lock";
import type { Reading, Tx } from "../../services";
import { announceChange } from "./changed";

type Pair = Pick<Match, "grounds" | "status"> & { member_id: string; other_id: string };

/** One row for each pair of accounts. Something new in common reopens a pair that was cleared. */
export const matchedPairs = (now: Date): RawBuilder<Pair> => sql`(
  select member_id, other_id, json_agg(distinct ground) as grounds,
    case when bool_or(is_same) then 'same' when every(is_same is not null) then 'different'
      else 'waiting' end as status
  from exclusion_matches(${now}) group by member_id, other_id)`;

const personOf = (alias: string): RawBuilder<Match["member"]> => sql`(
  select json_build_object('id', id, 'username', username, 'payeeName', payee_name, 'birthday', birthday)
  from members where id = ${sql.ref(alias)})`;

export async function pageOfMatches(
  { db, now }: Reading,
  { status, ...page }: RequestOf<typeof listMatches>,
): Promise<ResponseOf<typeof listMatches>> {
  const pairs = db
    .selectFrom(matchedPairs(now).as("p"))
    .select([
      "grounds",
      "status",
      personOf("p.member_id").as("member"),
      personOf("p.other_id").as("excluded"),
      sql<string>`(select iso_time(max(ends_at)) from exclusions where member_id = p.other_id)`.as(
        "until",
      ),
    ])
    .where("status", "=", status)
    .orderBy("member_id")
    .orderBy("other_id");
  const { rows, totalPages } = await readPage(pairs, page);
  return { content: rows, totalPages };
}

/** A finding covers the details that the two share now, and holds whichever of them is excluded. */
export async function recordFinding(
  tx: Tx,
  { id, excludedId, grounds, finding }: RequestOf<typeof decideMatch>,
): Promise<{ id: string }> {
  const memberId = knownId(id, "match_not_found");
  const otherId = knownId(excludedId, "match_not_found");
  for (const each of [memberId, otherId].sort()) await lockMember(tx, each);

  const { rows } = await sql<{ ground: Match["grounds"][number] }>`
    insert into person_findings
    select one, other, ground, value, ${finding === "same"}::boolean
    from exclusion_matches(${tx.now}),
      lateral (values (member_id, other_id), (other_id, member_id)) pair (one, other)
    where member_id = ${memberId} and other_id = ${otherId}
    on conflict (member_id, other_id, ground, value) do update set is_same = excluded.is_same
    returning ground`.execute(tx.db);
  if (rows.length === 0) throw refusal("match_not_found");
  if (rows.some(({ ground }) => !grounds.includes(ground))) throw refusal("match_changed");

  await announceChange(tx, memberId);
  return { id: memberId };
}
