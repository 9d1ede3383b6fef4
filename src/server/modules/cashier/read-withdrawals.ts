import { jsonArrayFrom } from "kysely/helpers/postgres";
import type { InferResult } from "kysely";
import type { Withdrawal } from "../../../protocol/calls/withdrawals";
import type { Db } from "../../db/schema";
import { masked } from "./payout-accounts";

/** Withdrawals with their account, parts and timeline, in one statement and so of one moment. */
export function selectWithdrawals(db: Db) {
  return db
    .selectFrom("withdrawals as w")
    .innerJoin("payout_accounts as a", "a.id", "w.payout_account_id")
    .select((outer) => [
      "w.id",
      "w.created_at",
      "w.amount",
      "w.held",
      "w.status",
      "w.payout_account_id",
      "a.kind",
      "a.provider",
      "a.number",
      "a.payee_name",
      jsonArrayFrom(
        outer
          .selectFrom("withdrawal_parts as p")
          .select(["p.id", "p.amount", "p.status", "p.confirm_by", "p.proof_ids"])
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

/** With the whole account number, as the operator needs it. */
export function toWithdrawal(row: Row): Withdrawal {
  const { id, amount, held, status, kind, provider, number } = row;
  return {
    id,
    at: iso(row.created_at),
    amount,
    held,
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

export function toOwnWithdrawal(row: Row): Withdrawal {
  const withdrawal = toWithdrawal(row);
  return { ...withdrawal, account: masked(withdrawal.account) };
}
