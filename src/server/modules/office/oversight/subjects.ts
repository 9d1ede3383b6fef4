import { type RawBuilder, sql } from "kysely";
import { isUuid } from "../../../db/ids";
import type { Db } from "../../../db/schema";
import type { OperatorAction } from "../../../http/access-control";

/** What an action is about, as it stands. */
export interface Subject {
  readonly memberId: string | null;
  readonly amount: number | null;
  /** The values that the action may change. */
  readonly state: Readonly<Record<string, unknown>>;
}

/** How a request names its subject. `uuid` is null where `text` is no such id. */
interface Key {
  readonly text: string;
  readonly uuid: string | null;
}
type Reader = (key: Key) => RawBuilder<Subject>;

const select = (member: string, amount: string, state: string, from: RawBuilder<unknown>) =>
  sql<Subject>`select ${sql.raw(member)} as "memberId", ${sql.raw(amount)}::bigint as amount,
    ${sql.raw(state)} as state from ${from}`;

const columns = (list: string): string => `(select to_jsonb(s) from (select ${list}) s)`;

/** Something of a member's. */
const owned =
  (table: string, state: string, amount = "null", member = "member_id"): Reader =>
  ({ uuid }) =>
    select(member, amount, columns(state), sql`${sql.id(table)} t where id = ${uuid}`);

const member = (state: string): Reader => owned("members", state, "null", "id");

/** Something that operators write. */
const written =
  (table: string, state: string, key = "id"): Reader =>
  ({ text }) =>
    select("null", "null", state, sql`${sql.id(table)} t where ${sql.id(key)}::text = ${text}`);

const settings: Reader = () => select("null", "null", "settings", sql`installation`);

/** By the start of the path, after `/ops/`. */
const READERS: Readonly<Record<string, Reader>> = {
  "activity-applications": owned("activities", "status"),
  "agent-applications": owned("agent_applications", "status"),
  "chat/filter": settings,
  "chat/lines": owned("chat_lines", "removed"),
  "chat/mutes": member("exists (select from chat_mutes where member_id = t.id) as muted"),
  "contracts/": owned("contracts", "status", "null", "downline_id"),
  "identity-checks": owned(
    "identity_checks",
    `status,
    (select payee_name from members where id = member_id), (select birthday from members where id = member_id)`,
  ),
  "identity-documents": owned("identity_documents", ""),
  "members/:id/limits": ({ uuid }) =>
    select(
      "id",
      "null",
      `(select coalesce(jsonb_object_agg(kind || '_' || period || '_limit', amount), '{}')
      from limits where member_id = t.id and set_by = 'operator')`,
      sql`members t where id = ${uuid}`,
    ),
  "point-adjustments": member("balance_of(id, 'points') as points"),
  "provider-orders": owned("provider_orders", "status", "amount"),
  adjustments: member("purse_balance(id, 'cash') as balance"),
  announcements: written("announcements", "body"),
  approvals: owned("approvals", "status", "amount"),
  debts: owned("debts", "owed", "owed"),
  deposits: owned("deposits", "status, returned as given_back", "amount"),
  feedback: owned("feedback", "status"),
  games: written("games", "to_jsonb(t) - '{search_text,synced}'::text[]", "node_id"),
  goods: written("goods", "to_jsonb(t)"),
  help: written("help_articles", columns("texts")),
  missions: written("missions", "body || jsonb_build_object('enabled', enabled)"),
  operators: written("operators", columns("role, disabled"), "name"),
  promotions: written("promotions", "body || jsonb_build_object('enabled', enabled)"),
  redemptions: owned("redemptions", "status"),
  rounds: owned("rounds", "settled_at is not null as settled", "stake"),
  settings,
  uploads: owned("uploads", ""),
  vendors: written("vendors", "to_jsonb(t)", "code"),
  withdrawals: owned("withdrawals", "status, held", "amount"),
};

const anyMember = member(`lock_reason, totp_secret is not null as authenticator,
  payment_password_hash is not null as has_payment_password,
  coalesce(mobile, email) is not null as has_contact`);

const NOTHING: Subject = { memberId: null, amount: null, state: {} };

export async function readSubject(db: Db, { call, input }: OperatorAction): Promise<Subject> {
  const { memberId, downlineId, id, name, amount } = input as Partial<
    Record<"memberId" | "downlineId" | "id" | "name", string> & { amount: number | null }
  >;
  const text = memberId ?? downlineId ?? id ?? name ?? "";
  const key = { text, uuid: isUuid(text) ? text : null };
  const [, read = key.uuid && anyMember] =
    Object.entries(READERS).find(([start]) => call.path.startsWith(`/ops/${start}`)) ?? [];
  const [found = NOTHING] = read ? (await read(key).execute(db)).rows : [];
  return { ...found, amount: amount ?? found.amount };
}
