import { jsonArrayFrom } from "kysely/helpers/postgres";
import { type InferResult, type RawBuilder, sql } from "kysely";
import type { Withdrawal, WithdrawalStatus } from "../../../protocol/cashier/withdrawal-calls";
import type { Db } from "../../db/schema";
import type { Vault } from "../../vault/vault";
import { MASK } from "./payout-accounts";

// These speak of the withdrawal `w` and its member `m`.

/** What has gone out and not come back. */
export const paidOut = sql<number>`(
  select coalesce(sum(amount), 0)::bigint from withdrawal_parts
  where withdrawal_id = w.id and status <> 'refunded')`;

export const isUnderWay = sql<boolean>`(w.status not in ('received', 'rejected'))`;

export const canBeDisputed = (now: Date): RawBuilder<boolean> =>
  sql`exists (select from withdrawal_parts where withdrawal_id = w.id and dispute_by > ${now})`;

/** The provider that is sending it now, if one is. */
export const sender = sql<string | null>`(
  select provider from provider_orders where withdrawal_id = w.id and status in ('sending', 'pending'))`;

export function hasStatus(
  status: WithdrawalStatus | "payable" | "sending" | "locked",
): RawBuilder<boolean> {
  if (status === "sending") return sql`w.held > 0 and ${sender} is not null`;
  if (status === "locked") return sql`w.held > 0 and m.lock_reason is not null`;
  if (status !== "payable") return sql`w.status = ${status}`;
  return sql`w.status in ('approved', 'paid', 'disputed') and w.held > 0 and m.lock_reason is null
    and ${sender} is null`;
}

/** Withdrawals with their account, parts and timeline, in one statement and so of one moment. */
export function selectWithdrawals(db: Db, now: Date) {
  return db
    .selectFrom("withdrawals as w")
    .innerJoin("payout_accounts as a", "a.id", "w.payout_account_id")
    .select((outer) => [
      "w.id",
      "w.created_at",
      "w.amount",
      "w.held",
      paidOut.as("paid"),
      "w.status",
      "w.payout_account_id",
      "a.kind",
      "a.provider",
      "a.number",
      "a.last_digits",
      "a.payee_name",
      jsonArrayFrom(
        outer
          .selectFrom("withdrawal_parts as p")
          .select(["p.id", "p.amount", "p.status", "p.confirm_by", "p.proof_ids"])
          .select(
            sql<string | null>`case when dispute_by > ${now} then iso_time(dispute_by) end`.as(
              "disputeBy",
            ),
          )
          .whereRef("p.withdrawal_id", "=", "w.id")
          .orderBy("p.position"),
      ).as("parts"),
      jsonArrayFrom(
        outer
          .selectFrom("withdrawal_steps as s")
          .select(["s.kind", "s.amount", "s.note", "s.at"])
          .whereRef("s.withdrawal_id", "=", "w.id")
          .orderBy("s.position"),
      ).as("steps"),
    ]);
}

type Row = InferResult<ReturnType<typeof selectWithdrawals>>[number];

const iso = (time: Date | string): string => new Date(time).toISOString();

function withNumber(row: Row, number: string): Withdrawal {
  const { id, amount, held, paid, status, kind, provider } = row;
  return {
    id,
    at: iso(row.created_at),
    amount,
    held,
    paid,
    status,
    account: { id: row.payout_account_id, kind, provider, number, payeeName: row.payee_name },
    parts: row.parts.map(({ confirm_by, proof_ids, ...part }) => ({
      ...part,
      confirmBy: iso(confirm_by),
      proofIds: proof_ids,
    })),
    steps: row.steps.map((step) => ({ ...step, at: iso(step.at) })),
  };
}

/** With the whole account number, as the operator needs it. */
export function toWithdrawal(row: Row, vault: Vault): Withdrawal {
  return withNumber(row, vault.decrypt(row.number));
}

export function toOwnWithdrawal(row: Row): Withdrawal {
  return withNumber(row, MASK + row.last_digits);
}
