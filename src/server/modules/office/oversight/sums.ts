import { sql } from "kysely";
import type { Call, RequestOf } from "../../../../protocol/call";
import { forgiveDebt } from "../../../../protocol/cashier/debt-calls";
import { approveWithdrawal, resolveDispute } from "../../../../protocol/cashier/withdrawal-calls";
import { refundStuckRound } from "../../../../protocol/games/round-calls";
import { refundDeposit } from "../../../../protocol/office/calls";
import { adjustBalance } from "../../../../protocol/office/ops-calls";
import { settleOrder } from "../../../../protocol/providers/office-calls";
import { giveReward } from "../../../../protocol/rewards/calls";
import { adjustPoints } from "../../../../protocol/rewards/point-calls";
import type { Tables } from "../../../db/schema";
import type { Tx } from "../../../services";
import type { Subject } from "./subjects";

type Measure<Input> = (input: Input, subject: Subject, tx: Tx) => number | null | Promise<number>;

interface Sum {
  /** A `grant` is the house's money, and a `payout` the member's own. */
  readonly kind: Tables["approvals"]["kind"];
  readonly measure: Measure<object>;
}

const sum = <C extends Call>(call: C, kind: Sum["kind"], measure: Measure<RequestOf<C>>) =>
  [call, { kind, measure: measure as Sum["measure"] }] as [Call, Sum];

const whole: Measure<object> = (_input, { amount }) => amount;

async function disputed({ db }: Tx, id: string, partId: string | undefined): Promise<number> {
  const { amount } = await db
    .selectFrom("withdrawal_parts")
    .select(sql<number>`coalesce(sum(amount), 0)::bigint`.as("amount"))
    .where((where) => where.and({ withdrawal_id: id, status: "disputed" }))
    .where(sql<boolean>`id::text = coalesce(lower(${partId ?? null}), id::text)`)
    .executeTakeFirstOrThrow();
  return amount;
}

/** The calls by which an operator gives or pays out money, and the most that a request is worth. */
export const SUMS = new Map([
  sum(adjustBalance, "grant", ({ amount }) => Math.abs(amount)),
  sum(giveReward, "grant", ({ prize }, _subject, { settings }) =>
    prize.form === "cash"
      ? prize.amount
      : Math.max(...settings.ticketOdds[prize.form].map(({ amount }) => amount)),
  ),
  sum(adjustPoints, "grant", ({ points }, _subject, { settings }) =>
    Math.abs(points * (settings.pointValue ?? 1)),
  ),
  sum(forgiveDebt, "grant", whole),
  sum(refundStuckRound, "grant", whole),
  sum(resolveDispute, "grant", ({ id, outcome, partId }, _subject, tx) =>
    outcome === "refunded" ? disputed(tx, id, partId) : 0,
  ),
  sum(settleOrder, "grant", ({ outcome }, { amount }) => (outcome === "failed" ? amount : 0)),
  sum(approveWithdrawal, "payout", (_input, { amount, state }) =>
    state.status === "pending" ? amount : 0,
  ),
  sum(refundDeposit, "payout", whole),
]);
