import { sql } from "kysely";
import type { ResponseOf } from "../../../../protocol/call";
import type { getCashback } from "../../../../protocol/rewards/loyalty-calls";
import type { Db } from "../../../db/schema";
import { transactEach } from "../../../jobs/each";
import { type Period, periodAt } from "../../../periods";
import { type Reading, readingOf, type Services } from "../../../services";
import { getMember } from "../../identity";
import { grantReward } from "../claims/grant";
import { cashbackOf, cashbackOfAll } from "./cashback-amounts";
import { ratesAt } from "./vip";

/** It begins where the last one ended, so a change of length neither skips a day nor repeats one. */
async function oldestOpenPeriod({ db, now, settings }: Reading): Promise<Period> {
  const { cashbackPeriod, timeZone } = settings;
  const mark = await db.selectFrom("cashback_mark").select("until").executeTakeFirst();
  const start = mark?.until ?? periodAt(cashbackPeriod, now, timeZone).start;
  return { start, end: periodAt(cashbackPeriod, start, timeZone).end };
}

export async function readCashback(
  reading: Reading,
  memberId: string,
): Promise<ResponseOf<typeof getCashback>> {
  const { db, settings } = reading;
  const period = await oldestOpenPeriod(reading);
  const { vip_rank: rank } = await getMember(db, memberId);
  const {
    netLoss = 0,
    asked = 0,
    amount = 0,
  } = (await cashbackOf(reading, period, memberId)) ?? {};
  return {
    endsAt: period.end.toISOString(),
    netLoss,
    ratePpm: ratesAt(settings, rank).cashbackRatePpm,
    amount,
    hedged: asked - amount,
    max: settings.maxCashback,
  };
}

async function grantForPeriod(services: Services, period: Period): Promise<void> {
  const reading = readingOf(services);
  const { db, settings } = reading;
  // From here on no round can settle into the period.
  await sql`select close_until(${period.end})`.execute(db);

  const due = (await cashbackOfAll(reading, period)).filter(({ amount }) => amount > 0);
  await transactEach(services, due, (tx, { memberId, amount }) =>
    grantReward(tx, {
      memberId,
      source: "cashback",
      cause: period.start.toISOString(),
      prize: { form: "cash", amount },
      wageringTimes: settings.bonusWageringTimes,
      claimDays: settings.bonusClaimDays,
    }),
  );
}

async function moveMark(db: Db, until: Date): Promise<void> {
  await sql`insert into cashback_mark (until) values (${until})
    on conflict (singleton) do update set until = excluded.until
    where cashback_mark.until < excluded.until`.execute(db);
}

/** Grants for every period that has ended. One that ends while the module is off gives nothing. */
export async function grantCashback(services: Services): Promise<void> {
  for (;;) {
    const reading = readingOf(services);
    const period = await oldestOpenPeriod(reading);
    if (period.end > reading.now) return moveMark(reading.db, period.start);
    if (reading.settings.modules.cashback) await grantForPeriod(services, period);
    await moveMark(reading.db, period.end);
  }
}
