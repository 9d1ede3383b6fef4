import { sql } from "kysely";
import type { PointReason } from "../../protocol/rewards/point-calls";
import { type ErrorCode, refusal } from "../../protocol/errors";
import type { Db } from "../db/schema";
import type { Tx } from "../services";

export interface PointMovement {
  /** Names the cause within its reason. The ledger takes each cause once. */
  readonly cause: string;
  readonly reason: PointReason;
  readonly remark?: string;
  readonly memberId: string;
  /** Above zero from the house, and below zero to it. */
  readonly change: number;
}

/** Moves points and tells the member, or throws and does neither. A repeat does nothing. */
export async function movePoints(tx: Tx, movement: PointMovement): Promise<void> {
  const { cause, reason, remark = null, memberId, change } = movement;
  const key = `points:${reason}:${cause}`;
  const posting = sql<
    "posted" | "repeat" | ErrorCode
  >`post_points(${key}, ${reason}, ${remark}, ${tx.now}, ${memberId}, ${change})`;
  const { outcome } = await tx.db.selectNoFrom(posting.as("outcome")).executeTakeFirstOrThrow();
  if (outcome === "repeat") return;
  if (outcome !== "posted") throw refusal(outcome);
  tx.wake(`member:${memberId}`);
}

/** One statement, so the points and the progress toward the next are of one moment. */
export function readPoints(
  db: Db,
  memberId: string,
): Promise<{ points: number; progress: number }> {
  return db
    .selectNoFrom([
      sql<number>`balance_of(${memberId}, 'points')`.as("points"),
      sql<number>`coalesce((select stake from point_progress where member_id = ${memberId}), 0)`.as(
        "progress",
      ),
    ])
    .executeTakeFirstOrThrow();
}
