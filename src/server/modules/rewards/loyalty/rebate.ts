import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { ResponseOf } from "../../../../protocol/call";
import type { getRebate } from "../../../../protocol/rewards/loyalty-calls";
import { refusal } from "../../../../protocol/errors";
import { MAX_AMOUNT } from "../../../../protocol/money/money";
import { shareOf } from "../../../../protocol/rewards/prizes";
import type { Facts } from "../../../facts";
import { periodAt, periodBefore } from "../../../periods";
import { dayOf } from "../../../reports/date-range";
import type { Reading, Tx } from "../../../services";
import { getMember } from "../../identity";
import { payReward } from "../claims/claim";
import { admitToRewards, recordReward } from "../claims/grant";
import type { RewardRow } from "../tables";
import { ratesAt } from "./vip";

type Rebate = ResponseOf<typeof getRebate>;
type Day = Rebate["days"][number];

/** The start of the oldest day whose bets still earn a rebate. Today is the first of `rebateDays`. */
function oldestDay({ now, settings: { timeZone, rebateDays } }: Reading): Date {
  let { start } = periodAt("daily", now, timeZone);
  for (let day = 1; day < rebateDays; day++) ({ start } = periodBefore("daily", start, timeZone));
  return start;
}

/** The valid bet that has had no rebate yet, at the rate of the member's rank now. */
export async function readRebate(reading: Reading, memberId: string): Promise<Rebate> {
  const { db, settings } = reading;
  const { rows } = await sql<Omit<Day, "id"> & { at: Date }>`
    select at, d.stake - d.unrewarded as "validBet", d.unrewarded as "thinBet",
      coalesce(r.stake, 0) as rebated
    from member_days d left join rebated_days r using (member_id, at)
    where member_id = ${memberId} and at >= ${oldestDay(reading)} and (d.stake <> 0 or r.stake <> 0)
    order by at desc`.execute(db);

  const days: Day[] = [];
  for (const { at, ...sums } of rows) {
    const [id, later] = [dayOf(at.getTime(), settings.timeZone), days.at(-1)];
    // After a change of time zone, two stored days may begin on one date.
    if (later?.id !== id) days.push({ id, ...sums });
    else for (const sum of ["validBet", "thinBet", "rebated"] as const) later[sum] += sums[sum];
  }

  const ratePpm = ratesAt(settings, (await getMember(db, memberId)).vip_rank).rebateRatePpm;
  const open = days.reduce((sum, { validBet, rebated }) => sum + validBet - rebated, 0);
  const amount = Math.min(shareOf(Math.max(open, 0), ratePpm), MAX_AMOUNT);
  return { ratePpm, amount, min: settings.minRebate, reachDays: settings.rebateDays, days };
}

/** Marks the valid bet as rebated, and writes the reward for it. */
async function recordRebate(tx: Tx, memberId: string, amount: number): Promise<RewardRow> {
  await sql`
    insert into rebated_days (member_id, at, stake)
    select member_id, at, stake - unrewarded from member_days
    where member_id = ${memberId} and at >= ${oldestDay(tx)}
    on conflict (member_id, at) do update set stake = excluded.stake`.execute(tx.db);
  const reward = await recordReward(tx, {
    memberId,
    source: "rebate",
    cause: randomUUID(),
    prize: { form: "cash", amount },
    wageringTimes: 0,
    claimDays: tx.settings.rebateDays,
  });
  if (!reward) throw refusal("internal_error");
  return reward;
}

/** A rebate is granted and claimed in one step. */
export async function payRebate(tx: Tx, memberId: string): Promise<{ amount: number }> {
  await admitToRewards(tx, memberId);
  const { amount, min } = await readRebate(tx, memberId);
  if (amount < min) throw refusal("rebate_too_small");
  return payReward(tx, await recordRebate(tx, memberId, amount), amount);
}

/** Turns the rebate earned so far into a waiting reward, so that it does not lapse in an exclusion. */
export async function reserveRebate(
  tx: Tx,
  { memberId }: Facts["exclusionStarted"],
): Promise<void> {
  if (!tx.settings.modules.rebate) return;
  const { amount, min } = await readRebate(tx, memberId);
  if (amount >= min) await recordRebate(tx, memberId, amount);
}
