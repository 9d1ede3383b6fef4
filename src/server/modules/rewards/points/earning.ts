import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Facts } from "../../../facts";
import { movePoints, readPoints } from "../../../ledger/points";
import type { Tx } from "../../../services";

/**
 * What is left over counts toward the next point, so no stake is lost to rounding. Stake that earned
 * points and was given back must be made up first. The member must be locked.
 */
export async function earnPoints(
  tx: Tx,
  { memberId, rounds }: Facts["roundsSettled"],
): Promise<void> {
  if (!tx.settings.modules.points || rounds.length === 0) return;
  const { betPerPoint } = tx.settings;
  if (betPerPoint === null) return;

  const { progress } = await readPoints(tx.db, memberId);
  const staked = rounds.reduce(
    (sum, { stake, sign }) => sum + BigInt(sign * stake),
    BigInt(progress),
  );
  const earned = Math.max(Number(staked / BigInt(betPerPoint)), 0);
  const stake = Number(staked - BigInt(earned) * BigInt(betPerPoint));

  await tx.db
    .insertInto("point_progress")
    .values({ member_id: memberId, stake, earned })
    .onConflict((conflict) =>
      conflict
        .column("member_id")
        .doUpdateSet({ stake, earned: sql`point_progress.earned + ${earned}` }),
    )
    .execute();
  if (earned > 0)
    await movePoints(tx, { reason: "earned", cause: randomUUID(), memberId, change: earned });
}
