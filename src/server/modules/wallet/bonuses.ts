import { sql } from "kysely";
import type { BonusOutcome } from "../../../protocol/rewards/prizes";
import type { Db } from "../../db/schema";
import { transactEach } from "../../jobs/each";
import { lockMember } from "../../ledger/member-lock";
import { HOUSE, transfer } from "../../ledger/transfer";
import type { Services, Tx } from "../../services";

// Stakes, returns and wagering are in bonuses.sql and stakes.sql, since each round runs them.

interface NewBonus {
  /** That of its reward. */
  readonly id: string;
  readonly memberId: string;
  readonly amount: number;
  readonly required: number;
  readonly remark: string;
}

/** Credits bonus money under the wagering rules that stand now. The member must be locked. */
export async function openBonus(tx: Tx, bonus: NewBonus): Promise<void> {
  const { id, memberId, amount, required, remark } = bonus;
  const { weights, maxStake, days } = tx.settings.wagering;
  await tx.db
    .insertInto("bonuses")
    .values({
      id,
      member_id: memberId,
      remark,
      required,
      weights: JSON.stringify(weights),
      max_stake: maxStake,
      claimed_at: tx.now,
      expires_at: new Date(tx.now.getTime() + days * 24 * 60 * 60_000),
    })
    .execute();
  const to = { memberId, name: `bonus:${id}` } as const;
  await transfer(tx, { key: to.name, reason: "bonus", remark, amount, from: HOUSE.rewards, to });
}

/** Those being wagered, oldest first, each with the money that it holds and has in open rounds. */
export function openBonuses(db: Db, memberId: string) {
  return db
    .selectFrom("bonuses")
    .selectAll("bonuses")
    .select([
      sql<number>`bonus_balance(bonuses.member_id, bonuses.id)`.as("balance"),
      sql<number>`(
        select coalesce(sum(amount), 0)::bigint from bonus_stakes where bonus_id = bonuses.id and is_open
      )`.as("inPlay"),
    ])
    .where("bonuses.member_id", "=", memberId)
    .where("outcome", "is", null)
    .orderBy("bonuses.position");
}

/** The member's own money, in the main wallet and in the vendors'. */
export async function readOwnMoney(db: Db, memberId: string): Promise<number> {
  const { total } = await db
    .selectNoFrom(sql<number>`own_money(${memberId})`.as("total"))
    .executeTakeFirstOrThrow();
  return total;
}

/** Takes an open bonus's money back, and answers with how much it was. The member must be locked. */
export async function removeBonus(
  tx: Tx,
  { id, member_id }: { readonly id: string; readonly member_id: string },
  outcome: Exclude<BonusOutcome, "met" | "spent">,
): Promise<number> {
  const { amount } = await tx.db
    .selectNoFrom(sql<number>`end_bonus(${id}, ${outcome}, ${tx.now})`.as("amount"))
    .executeTakeFirstOrThrow();
  tx.wake(`member:${member_id}`);
  return amount;
}

/** Stops the deadlines of a member's bonuses for a time in which they cannot play. */
export async function pauseBonuses({ db }: Tx, memberId: string, forMs: number): Promise<void> {
  await db
    .updateTable("bonuses")
    .set({ expires_at: sql`expires_at + ${forMs} * interval '1 ms'` })
    .where("member_id", "=", memberId)
    .where("outcome", "is", null)
    .execute();
}

export async function expireBonuses(services: Services): Promise<void> {
  const { db, clock } = services;
  const overdue = await db
    .selectFrom("bonuses")
    .select("member_id")
    .distinct()
    .where("outcome", "is", null)
    .where("expires_at", "<=", clock.now())
    .execute();

  await transactEach(services, overdue, async (tx, { member_id }) => {
    await lockMember(tx, member_id);
    const due = await openBonuses(tx.db, member_id).where("expires_at", "<=", tx.now).execute();
    for (const bonus of due) await removeBonus(tx, bonus, "expired");
  });
}
