import { type RawBuilder, sql } from "kysely";
import type { NamedMember } from "../../../protocol/agents/contract-calls";
import { refusal } from "../../../protocol/errors";
import { roleOf, type Settings } from "../../../protocol/settings";
import { isUuid } from "../../db/ids";
import type { Db } from "../../db/schema";
import type { Reading } from "../../services";
import type { Member } from "../identity";

// Every fragment here is about `members m`.

export function inTeamOf(agentId: string): RawBuilder<boolean> {
  return sql`m.ancestors @> array[${agentId}::uuid]`;
}

/** Of one in that agent's team, the agent's direct downline: themselves, or their upline at that level. */
export function branchOf(agentId: string): RawBuilder<string> {
  return sql`coalesce(m.ancestors[array_position(m.ancestors, ${agentId}::uuid) + 1], m.id)`;
}

/** Play money is no part of any team's figures. */
export function isReal({ trialTypes }: Settings): RawBuilder<boolean> {
  return sql`m.type <> all(${trialTypes}::int[])`;
}

/** Searches the masked name, so that a phone number cannot be guessed digit by digit. */
export function nameHas(search: string | undefined): RawBuilder<boolean> {
  if (search === undefined) return sql`true`;
  return sql`strpos(lower(shown_name(m.username)), lower(${search})) > 0`;
}

/** An open page polls every minute, so this allows for one missed poll. */
export const IS_ONLINE = sql<boolean>`(m.id in (
  select member_id from logins
  where expires_at > now() and greatest(seen_at, active_at) > now() - interval '150 seconds'))`;

/** Who a downline is, under the names on the wire. It holds no contact or bank details. */
export function downlineFields(agentId: string, { agentTypes }: Settings): RawBuilder<unknown> {
  return sql`m.id, shown_name(m.username) as name, ${IS_ONLINE} as online,
    case when m.type = any(${agentTypes}::int[]) then 'agent' else 'member' end as role,
    m.upline_id = ${agentId} as direct`;
}

export async function readNames(db: Db, memberIds: readonly string[]): Promise<NamedMember[]> {
  const { rows } = await sql<NamedMember>`
    select id, shown_name(username) as name from members
    where id = any(${memberIds}::uuid[]) order by name`.execute(db);
  return rows;
}

async function findReal({ db, settings }: Reading, id: string): Promise<Member | undefined> {
  if (!isUuid(id)) return undefined;
  const member = await db.selectFrom("members").selectAll().where("id", "=", id).executeTakeFirst();
  return member && roleOf(member.type, settings) !== "trial" ? member : undefined;
}

/** A stranger and a member who does not exist are refused alike. */
export async function getDownline(reading: Reading, agentId: string, id: string): Promise<Member> {
  const member = await findReal(reading, id);
  if (!member?.ancestors.includes(agentId)) throw refusal("downline_not_found");
  return member;
}

export async function getDirectDownline(
  reading: Reading,
  agentId: string,
  id: string,
): Promise<Member> {
  const member = await findReal(reading, id);
  if (member?.upline_id !== agentId) throw refusal("not_your_downline");
  return member;
}
