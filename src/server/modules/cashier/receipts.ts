import type { RequestOf } from "../../../protocol/call";
import type {
  confirmReceipt,
  disputePayment,
  PartStatus,
  resolveDispute,
  WithdrawalState,
} from "../../../protocol/cashier/withdrawal-calls";
import { transactEach } from "../../jobs/each";
import { cashOf, HOUSE } from "../../ledger/transfer";
import type { Services, Tx } from "../../services";
import { writeLetter } from "../messages";
import { attachUploads } from "../uploads";
import {
  lockWithdrawal,
  movedOn,
  type Part,
  partsOf,
  takeStep,
  type WithdrawalRow,
} from "./withdrawal-steps";

/** For so long after silence has counted as a receipt, the member can still say otherwise. */
const DISPUTE_MS = 7 * 24 * 60 * 60_000;

/** The parts with one of these statuses: all of them, or only the one that `partId` names. */
async function choose(
  tx: Tx,
  withdrawal: WithdrawalRow,
  statuses: readonly PartStatus[],
  partId?: string,
): Promise<Part[]> {
  const parts = await partsOf(tx, withdrawal);
  return parts.filter(({ id, status }) => statuses.includes(status) && id === (partId ?? id));
}

/** Answers with what the parts add up to. */
async function mark(
  tx: Tx,
  parts: readonly Part[],
  change: { status: PartStatus; proof_ids?: string; dispute_by?: Date },
): Promise<number> {
  const ids = parts.map(({ id }) => id);
  await tx.db
    .updateTable("withdrawal_parts")
    .set({ dispute_by: null, ...change })
    .where("id", "in", ids)
    .execute();
  return parts.reduce((sum, { amount }) => sum + amount, 0);
}

export async function confirm(
  tx: Tx,
  memberId: string,
  { id, partId }: RequestOf<typeof confirmReceipt>,
): Promise<WithdrawalState> {
  const withdrawal = await lockWithdrawal(tx, id, { member_id: memberId });
  const parts = await choose(tx, withdrawal, ["paid", "disputed"], partId);
  if (parts.length > 0) {
    const amount = await mark(tx, parts, { status: "received" });
    return takeStep(tx, withdrawal, { kind: "received", amount });
  }
  // Another tab or the timeout may have got there first, which is no failure.
  const received = await choose(tx, withdrawal, ["received"], partId);
  if (received.length === 0) throw movedOn(withdrawal);
  return { id, status: withdrawal.status };
}

export async function dispute(
  tx: Tx,
  memberId: string,
  { id, partId, proofIds }: RequestOf<typeof disputePayment>,
): Promise<WithdrawalState> {
  const withdrawal = await lockWithdrawal(tx, id, { member_id: memberId });
  const parts = (await choose(tx, withdrawal, ["paid", "received"], partId)).filter(
    ({ status, dispute_by }) => status === "paid" || (dispute_by !== null && tx.now < dispute_by),
  );
  if (parts.length === 0) throw movedOn(withdrawal);

  const proof_ids = JSON.stringify(await attachUploads(tx, memberId, proofIds));
  const amount = await mark(tx, parts, { status: "disputed", proof_ids });
  return takeStep(tx, withdrawal, { kind: "disputed", amount });
}

/** `received` is the forced receipt, which gives nothing back. */
export async function resolve(
  tx: Tx,
  { id, outcome, partId }: RequestOf<typeof resolveDispute>,
): Promise<WithdrawalState> {
  const withdrawal = await lockWithdrawal(tx, id);
  const memberId = withdrawal.member_id;
  const parts = await choose(tx, withdrawal, ["disputed"], partId);
  if (parts.length === 0) throw movedOn(withdrawal);

  const amount = await mark(tx, parts, { status: outcome });
  const kind = outcome === "received" ? "forced" : "refunded";
  const refund = { reason: "refund", from: HOUSE.payments, to: cashOf(memberId) } as const;
  const move = kind === "refunded" ? refund : undefined;
  const withdrawalState = await takeStep(tx, withdrawal, { kind, amount, move });
  const letter = move ? "withdrawalRefunded" : "withdrawalForced";
  await writeLetter(tx, letter, { memberId, amount, reports: "withdrawal.updated" });
  return withdrawalState;
}

/** A part about which the member has said nothing in time counts as received. */
export async function receiveUnconfirmed(services: Services): Promise<void> {
  const { db, clock } = services;
  const overdue = await db
    .selectFrom("withdrawal_parts")
    .select("withdrawal_id")
    .distinct()
    .where("status", "=", "paid")
    .where("confirm_by", "<=", clock.now())
    .execute();

  await transactEach(services, overdue, async (tx, { withdrawal_id }) => {
    const withdrawal = await lockWithdrawal(tx, withdrawal_id);
    const unconfirmed = await choose(tx, withdrawal, ["paid"]);
    const parts = unconfirmed.filter(({ confirm_by }) => confirm_by <= tx.now);
    if (parts.length === 0) return;
    const dispute_by = new Date(tx.now.getTime() + DISPUTE_MS);
    const amount = await mark(tx, parts, { status: "received", dispute_by });
    await takeStep(tx, withdrawal, { kind: "timedOut", amount });
  });
}
