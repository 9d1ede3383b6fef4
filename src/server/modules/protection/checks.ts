import { sql } from "kysely";
import type { Reading } from "../../services";

type Obstacle = "excluded" | "under_review" | "deposit_limit";

/**
 * What stops `amount` more from coming in, as a deposit or a transfer, if anything does. It belongs in
 * the transaction that moves the money, after the member's lock is taken.
 */
export async function obstacleToDeposit(
  { db, now }: Reading,
  memberId: string,
  amount: number,
): Promise<Obstacle | undefined> {
  const asking = sql<Obstacle | null>`obstacle_to(${memberId}, '{deposit}', ${amount}, ${now})`;
  const { obstacle } = await db.selectNoFrom(asking.as("obstacle")).executeTakeFirstOrThrow();
  return obstacle ?? undefined;
}
