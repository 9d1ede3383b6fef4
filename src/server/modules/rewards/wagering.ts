import { refusal } from "../../../protocol/errors";
import type { Db } from "../../db/schema";
import type { RewardRow } from "./schema";
import { lifetimeBet, readLifetimeBet } from "./valid-bet";

export interface OpenWagering {
  readonly reward: RewardRow;
  readonly required: number;
  readonly wagered: number;
}

/** The claimed rewards that still bind the member, in the order in which they are wagered. */
export async function openWagering(db: Db, memberId: string): Promise<OpenWagering[]> {
  const rows = await db
    .selectFrom("rewards")
    .selectAll()
    .select(lifetimeBet(memberId).as("staked"))
    .where("member_id", "=", memberId)
    .where("wager_until", ">", lifetimeBet(memberId))
    .orderBy("wager_until")
    .$narrowType<{ amount: number; wager_until: number }>()
    .execute();

  return rows.map(({ staked, ...reward }) => {
    const required = reward.amount * reward.wagering_times;
    return { reward, required, wagered: Math.max(0, required - (reward.wager_until - staked)) };
  });
}

/** The lifetime valid bet from which a reward claimed now is wagered. No stake counts for two. */
export async function wageringStart(db: Db, memberId: string): Promise<number> {
  const last = (await openWagering(db, memberId)).at(-1);
  return last?.reward.wager_until ?? readLifetimeBet(db, memberId);
}

/** Refuses to let money leave an account that a bonus binds. The member must be locked. */
export async function checkUnbound(db: Db, memberId: string): Promise<void> {
  if ((await openWagering(db, memberId)).length > 0) throw refusal("wagering_open");
}
