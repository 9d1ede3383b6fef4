import { type Insertable, type Selectable, sql } from "kysely";
import { callName } from "../../../../protocol/call";
import { type CallError, refusal } from "../../../../protocol/errors";
import { BY_KEY } from "../../../../protocol/office/operator-calls";
import { rolesWith } from "../../../../protocol/office/permissions";
import { staleHint } from "../../../cluster/stale-hint";
import { knownId } from "../../../db/ids";
import type { Tables } from "../../../db/schema";
import type { OperatorAction } from "../../../http/access-control";
import { lockMember } from "../../../ledger/member-lock";
import { DAY_MS } from "../../../periods";
import type { Reading, Tx } from "../../../services";

const LAPSES_MS = 7 * DAY_MS;

export type Approval = Selectable<Tables["approvals"]>;
type Asked = Omit<Insertable<Tables["approvals"]>, "status">;
export type Stake = Pick<Approval, "member_id" | "kind" | "amount">;

/** Undoes a transaction whose action must wait. `keepRequest` then stores it. */
export class NeedsSecond extends Error {
  constructor(readonly asked: Asked) {
    super("It needs a second operator");
  }
}

export function waitingApprovals({ db, now }: Pick<Reading, "db" | "now">) {
  return db
    .selectFrom("approvals")
    .where("approvals.status", "=", "waiting")
    .where("approvals.at", ">", new Date(now.getTime() - LAPSES_MS));
}

/** One at a time, so that requests made together cannot pass the amount together. After the member's lock. */
async function takeTurn({ db }: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('approvals'))`.execute(db);
}

/** The same request: under the same idempotency key or, where it takes none, about the same thing. */
function findSame(tx: Tx, { call, input, key_use }: Asked) {
  const same = key_use
    ? sql`key_use = ${key_use}::text::jsonb`
    : sql`input = ${input}::text::jsonb`;
  return waitingApprovals(tx)
    .select(["id", "operator"])
    .where("call", "=", call)
    .where(same.$castTo<boolean>())
    .executeTakeFirst();
}

/**
 * What was moved alone in the last 24 hours counts too, so that splitting gains nothing: all that
 * went to this member and, of the house's money, all that this operator gave to anyone.
 */
async function movedAlone({ db, now }: Tx, { member_id, operator, kind }: Asked): Promise<number> {
  const { rows } = await sql<{ moved: number }>`
    select coalesce(greatest(
      sum(amount) filter (where member_id = ${member_id}),
      sum(amount) filter (where operator = ${operator} and kind = 'grant')), 0)::bigint as moved
    from approvals
    where status = 'alone' and kind = ${kind} and at > ${new Date(now.getTime() - DAY_MS)}`.execute(
    db,
  );
  return rows[0]?.moved ?? 0;
}

async function hasColleague({ db }: Tx, name: string): Promise<boolean> {
  const other = await db
    .selectFrom("operators")
    .select("id")
    .where("name", "<>", name)
    .where("role", "in", rolesWith("moveMoney"))
    .where("disabled", "=", false)
    .where("setup_hash", "is", null)
    .executeTakeFirst();
  return other !== undefined;
}

/** Throws `NeedsSecond` unless the operator may do this alone, or is the second to do it. */
export async function admitAlone(tx: Tx, action: OperatorAction, stake: Stake): Promise<void> {
  const { operator, call, input, use } = action;
  const most = tx.settings.secondApprovalAbove;
  if (operator === BY_KEY || most === null || stake.amount === 0) return;

  await takeTurn(tx);
  const request = { call: callName(call), input: JSON.stringify(input) };
  const asked = { ...stake, ...request, operator, at: tx.now, key_use: use && JSON.stringify(use) };
  const same = await findSame(tx, asked);
  if (same && same.operator !== operator) {
    await decide(tx, same.id, "approved");
    return;
  }

  const isAbove = (await movedAlone(tx, asked)) + stake.amount > most;
  if (isAbove && (await hasColleague(tx, operator))) throw new NeedsSecond(asked);
  if (same) await decide(tx, same.id, "rejected");
  await tx.db
    .insertInto("approvals")
    .values({ ...asked, status: "alone" })
    .execute();
}

/** Answers with the refusal that names the request. */
export async function keepRequest(tx: Tx, { asked }: NeedsSecond): Promise<CallError> {
  await lockMember(tx, asked.member_id);
  await takeTurn(tx);
  const { id } =
    (await findSame(tx, asked)) ??
    (await tx.db
      .insertInto("approvals")
      .values({ ...asked, status: "waiting" })
      .returning("id")
      .executeTakeFirstOrThrow());
  tx.wake(staleHint("queues"));
  return refusal("approval_needed", undefined, { id });
}

export function findWaiting(reading: Reading, id: string): Promise<Approval> {
  return waitingApprovals(reading)
    .selectAll()
    .where("id", "=", knownId(id, "approval_not_found"))
    .executeTakeFirstOrThrow(() => refusal("approval_not_found"));
}

/** Of several decisions on one request, only the first gets through. */
export function decide(
  tx: Tx,
  id: string,
  status: "approved" | "rejected",
): Promise<{ id: string }> {
  return tx.db
    .updateTable("approvals")
    .set({ status })
    .where((where) => where.and({ id: knownId(id, "approval_not_found"), status: "waiting" }))
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("approval_not_found"));
}
