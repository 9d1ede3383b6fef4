import type { Selectable } from "kysely";
import type {
  PartStatus,
  WithdrawalState,
  StepKind,
  WithdrawalStatus,
} from "../../../protocol/cashier/withdrawal-calls";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import type { Tables } from "../../db/schema";
import { appendWalletEvent } from "../../events/event-log";
import { staleHint } from "../../cluster/stale-hint";
import { lockMember } from "../../ledger/member-lock";
import { type Transfer, transfer } from "../../ledger/transfer";
import type { Tx } from "../../services";

export type WithdrawalRow = Selectable<Tables["withdrawals"]>;
export type Part = Selectable<Tables["withdrawal_parts"]>;

/** The withdrawal as it stands once its member is locked. The operator names no owner. */
export async function lockWithdrawal(
  tx: Tx,
  id: string,
  owner: { member_id?: string } = {},
): Promise<WithdrawalRow> {
  const find = () =>
    tx.db
      .selectFrom("withdrawals")
      .selectAll()
      .where((where) => where.and({ id: knownId(id, "withdrawal_not_found"), ...owner }))
      .executeTakeFirstOrThrow(() => refusal("withdrawal_not_found"));
  await lockMember(tx, (await find()).member_id);
  return find();
}

export function partsOf({ db }: Tx, { id }: WithdrawalRow): Promise<Part[]> {
  return db.selectFrom("withdrawal_parts").selectAll().where("withdrawal_id", "=", id).execute();
}

export function movedOn({ status }: WithdrawalRow): Error {
  return refusal("withdrawal_moved_on", `This cannot be done to a withdrawal that is ${status}.`);
}

/** It ends as `received` if any of it arrived, and as `rejected` if all of it went back. */
function statusAfter(step: StepKind, held: number, parts: readonly Part[]): WithdrawalStatus {
  if (step === "requested") return "pending";
  if (held > 0 && parts.length === 0) return "approved";

  const has = (status: PartStatus): boolean => parts.some((part) => part.status === status);
  if (has("disputed")) return "disputed";
  if (has("paid") || held > 0) return "paid";
  return has("received") ? "received" : "rejected";
}

interface Step {
  readonly kind: StepKind;
  readonly amount: number;
  readonly note?: string;
  /** Where the step moves its amount, if it does. */
  readonly move?: Pick<Transfer, "reason" | "from" | "to">;
}

/**
 * Completes one step, once its parts are saved: the timeline, the status, the money, and one event
 * that tells the member of them all.
 */
export async function takeStep(
  tx: Tx,
  withdrawal: WithdrawalRow,
  step: Step,
): Promise<WithdrawalState> {
  const { id, member_id } = withdrawal;
  const { kind, amount, note, move } = step;
  const held = withdrawal.held - (move?.from.name === "held" ? amount : 0);
  const status = statusAfter(kind, held, await partsOf(tx, withdrawal));

  await tx.db
    .updateTable("withdrawals")
    .set({ status, held, updated_at: tx.now })
    .where("id", "=", id)
    .execute();
  const { position } = await tx.db
    .insertInto("withdrawal_steps")
    .values({ withdrawal_id: id, kind, amount, note, at: tx.now })
    .returning("position")
    .executeTakeFirstOrThrow();

  const event = {
    type: "withdrawal.updated",
    data: { id, amount: withdrawal.amount, status, step: { kind, amount } },
  } as const;
  if (move) {
    const key = `withdrawal:${id}:${position}`;
    await transfer(tx, { key, amount, remark: note, event, ...move });
  } else await appendWalletEvent(tx, member_id, event);
  tx.wake(staleHint("queues"));
  return { id, status };
}
