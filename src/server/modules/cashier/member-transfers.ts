import { randomUUID } from "node:crypto";
import { refusal } from "../../../protocol/errors";
import { roleOf } from "../../../protocol/settings";
import { lockMember } from "../../ledger/member-lock";
import { cashOf, transfer } from "../../ledger/transfer";
import type { Tx } from "../../services";
import { getMember } from "../identity";
import { checkMayTakeOut, obstacleToDeposit, tieToAgent } from "../protection";
import { checkNoDebt } from "../wallet";

export interface MemberTransfer {
  readonly fromId: string;
  readonly toId: string;
  readonly amount: number;
  /** Shown to both, in their account records. */
  readonly remark?: string | undefined;
  readonly forfeitBonus?: boolean | undefined;
}

/**
 * Moves money from one member to another. The caller checks the payment password, and that these
 * two may deal with each other; it must not have locked either of them yet.
 */
export async function transferBetween(tx: Tx, order: MemberTransfer): Promise<void> {
  const { fromId, toId, amount, remark, forfeitBonus = false } = order;
  if (!tx.settings.memberTransfers) throw refusal("transfers_off");
  for (const memberId of [fromId, toId].sort()) await lockMember(tx, memberId);

  await checkNoDebt(tx.db, fromId);
  await checkMayTakeOut(tx, fromId);

  // The sender is never told why: a limit or an exclusion is the recipient's own business.
  const isTrial = roleOf((await getMember(tx.db, toId)).type, tx.settings) === "trial";
  if (fromId === toId || isTrial || (await obstacleToDeposit(tx, toId, amount)))
    throw refusal("recipient_unavailable");
  if (roleOf((await getMember(tx.db, fromId)).type, tx.settings) === "agent")
    await tieToAgent(tx, toId, fromId, "funded");

  await transfer(tx, {
    key: `transfer:${randomUUID()}`,
    reason: "transfer",
    remark,
    amount,
    from: cashOf(fromId),
    to: cashOf(toId),
  });
  await tx.state("cashTakenOut", { memberId: fromId, forfeitBonus });
}
