import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type * as calls from "../../../protocol/office/calls";
import { refusal } from "../../../protocol/errors";
import { roleOf, type Settings } from "../../../protocol/settings";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import { numberForm } from "../../../protocol/typed-text";
import type { Db } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import { readWallet } from "../../ledger/snapshot";
import type { Tx } from "../../services";
import { muteOf } from "../community";
import { getMember, revokeLogins } from "../identity";
import { exclusionOf, isVerified } from "../protection";

type Moment = Pick<Tx, "db" | "now" | "settings">;

const summaries = (db: Db) =>
  db
    .selectFrom("members as m")
    .select(["m.id", "m.username", "m.nickname", "m.type", "m.vip_rank as vipRank"])
    .select([
      "m.lock_reason as lockReason",
      sql<string>`iso_time(m.created_at)`.as("createdAt"),
      sql<number>`purse_balance(m.id, 'cash')`.as("balance"),
      sql<calls.MemberRow["upline"]>`(
        select json_build_object('id', id, 'username', username) from members where id = m.upline_id
      )`.as("upline"),
    ]);

function withRole<Row extends { type: number }>({ type, ...row }: Row, settings: Settings) {
  return { ...row, role: roleOf(type, settings) };
}

function isInGroup(group: (typeof calls.MEMBER_GROUPS)[number] | undefined, settings: Settings) {
  const agentTypes = settings.whitelabel.AGENTPOLICY3 ? settings.agentTypes : [];
  const agent = sql<boolean>`m.type = any(${agentTypes}::integer[])`;
  const trial = sql<boolean>`m.type = any(${settings.trialTypes}::integer[])`;
  return {
    real: sql<boolean>`not ${trial}`,
    member: sql<boolean>`not ${trial} and not ${agent}`,
    agent,
    topAgent: sql<boolean>`${agent} and m.upline_id is null`,
    trial,
    locked: sql<boolean>`m.lock_reason is not null`,
  }[group ?? "real"];
}

/** A number is kept with its country's code, in place of the 0 that people write before it. */
function isFoundBy(search: string) {
  const number = numberForm(search);
  const digits = /^[\d ().+-]+$/.test(number) && number.replace(/\D/g, "").replace(/^0/, "");
  return sql<boolean>`(
    m.id::text = ${search}
    or strpos(lower(concat_ws(' ', m.username, m.nickname, m.payee_name, m.email, m.typed_email)), lower(${search})) > 0
    or strpos(loose_form(concat(m.nickname, m.payee_name)), nullif(loose_form(${search}), '')) > 0
    or ${digits ? sql`strpos(coalesce(m.mobile, m.typed_mobile), ${digits}) > 0` : sql`false`}
  )`;
}

export async function searchMembers(
  { db, settings }: Moment,
  { search, group, ...page }: RequestOf<typeof calls.listMembers>,
): Promise<ResponseOf<typeof calls.listMembers>> {
  let query = summaries(db).where(isInGroup(group, settings));
  if (search)
    query = query.where(isFoundBy(search)).orderBy(sql`lower(m.username) <> lower(${search})`);
  const { rows, totalPages } = await readPage(
    query.orderBy("m.created_at", "desc").orderBy("m.id"),
    page,
  );
  return { content: rows.map((row) => withRole(row, settings)), totalPages };
}

export async function readMember(
  moment: Moment,
  id: string,
): Promise<ResponseOf<typeof calls.inspectMember>> {
  const { db, settings } = moment;
  const row = await summaries(db)
    .select(["m.payee_name as payeeName", "m.mobile", "m.email", "m.birthday"])
    .select(["m.typed_mobile as typedMobile", "m.typed_email as typedEmail"])
    .select([
      sql<boolean>`m.totp_secret is not null`.as("hasAuthenticator"),
      sql<boolean>`m.payment_password_hash is not null`.as("hasPaymentPassword"),
      sql<number>`(select count(*) from members where ancestors @> array[m.id])`.as("teamSize"),
      sql<{ at: string; address: string | null } | null>`(
        select json_build_object('at', iso_time(created_at), 'address', address)
        from logins where member_id = m.id order by created_at desc limit 1
      )`.as("lastLogin"),
    ])
    .where("m.id", "=", knownId(id, "member_not_found"))
    .executeTakeFirstOrThrow(() => refusal("member_not_found"));
  return {
    ...withRole(row, settings),
    wallet: await readWallet(db, id),
    isVerified: await isVerified(db, id),
    mute: await muteOf(moment, id),
    excludedUntil: (await exclusionOf(moment, id))?.until ?? null,
  };
}

/** Locks the account for this reason, or with null unlocks it. */
export async function setLock(tx: Tx, id: string, reason: string | null): Promise<void> {
  await lockMember(tx, (await getMember(tx.db, id)).id);
  await tx.db
    .updateTable("members")
    .set({ lock_reason: reason, ...(reason === null && { left_at: null }) })
    .where("id", "=", id)
    .execute();
  if (reason !== null) await revokeLogins(tx, id, {});
}
