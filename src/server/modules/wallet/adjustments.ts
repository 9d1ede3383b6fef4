import { randomUUID } from "node:crypto";
import type { RequestOf } from "../../../protocol/call";
import type { adjustBalance } from "../../../protocol/office/ops-calls";
import { knownId } from "../../db/ids";
import { cashOf, HOUSE, transfer } from "../../ledger/transfer";
import type { Tx } from "../../services";

/** Credits a member from the house, or debits them if the amount is negative. */
export function adjust(
  tx: Tx,
  { memberId, amount, reason }: RequestOf<typeof adjustBalance>,
): Promise<void> {
  const cash = cashOf(knownId(memberId, "member_not_found"));
  const [from, to] = amount > 0 ? [HOUSE.adjustments, cash] : [cash, HOUSE.adjustments];
  return transfer(tx, {
    key: `adjustment:${randomUUID()}`,
    reason: "adjustment",
    remark: reason,
    amount: Math.abs(amount),
    from,
    to,
  });
}
