import { sql } from "kysely";
import { refusal } from "../../../protocol/errors";
import { lockMember } from "../../ledger/member-lock";
import { readWallet } from "../../ledger/snapshot";
import type { Tx } from "../../services";
import { DAY_MS, latestOf } from "../agents/periods";
import { recallAll } from "../wallet/vendor-wallets";
import { findReward, moveBonus } from "./claim";
import { announceReward } from "./status";
import { openWagering } from "./wagering";

/** Money that comes in for one of these reasons is the member's own. */
const OWN_MONEY = [
  "deposit",
  "refund",
  "transfer",
  "salary",
  "dividend",
  "adjustment",
  "pointsConverted",
  "mallRefund",
];

/** A stake in play would hide the bonus. A round that a vendor has left for a day is passed over. */
async function checkNothingInPlay(tx: Tx, memberId: string, since: Date): Promise<void> {
  const round = await tx.db
    .selectFrom("rounds")
    .select("id")
    .where("member_id", "=", memberId)
    .where("created_at", ">=", latestOf(since, new Date(tx.now.getTime() - DAY_MS)))
    .where("settled_at", "is", null)
    .where("stake", ">", 0)
    .limit(1)
    .executeTakeFirst();
  if (round) throw refusal("round_open");
}

async function ownMoneySince(tx: Tx, memberId: string, since: Date): Promise<number> {
  const { rows } = await sql<{ total: number }>`
    select coalesce(sum(amount), 0)::bigint as total from member_entries
    where member_id = ${memberId} and at > ${since} and account = 'cash' and amount > 0
      and reason = any(${OWN_MONEY}::text[])`.execute(tx.db);
  return rows[0]?.total ?? 0;
}

/**
 * Ends a reward's wagering, and takes back what is left of it: never more than the reward, and
 * nothing that the member has paid in since claiming it.
 */
export async function giveUp(tx: Tx, memberId: string, id: string): Promise<{ amount: number }> {
  await lockMember(tx, memberId);
  await findReward(tx, memberId, id);
  const open = (await openWagering(tx.db, memberId)).find(({ reward }) => reward.id === id);
  if (!open) throw refusal("no_wagering");

  const { reward, required, wagered } = open;
  const since = reward.claimed_at ?? reward.created_at;
  await checkNothingInPlay(tx, memberId, since);
  await recallAll(tx, memberId);
  const { balance } = await readWallet(tx.db, memberId);
  const left = Math.max(0, balance - (await ownMoneySince(tx, memberId, since)));
  const amount = Math.min(left, reward.amount ?? 0);

  await tx.db
    .updateTable("rewards")
    .set({ wager_until: sql`wager_until - ${required - wagered}` })
    .where("member_id", "=", memberId)
    .where("wager_until", ">", reward.wager_until)
    .execute();
  await tx.db
    .updateTable("rewards")
    .set({ wager_until: null, returned: amount })
    .where("id", "=", id)
    .execute();
  await moveBonus(tx, reward, -amount);
  await announceReward(tx, reward);
  return { amount };
}
