import { sql } from "kysely";
import type { ResponseOf } from "../../../../protocol/call";
import {
  type getBonusRecord,
  type getRewards,
  MAX_LISTED_REWARDS,
} from "../../../../protocol/rewards/calls";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../../../protocol/language/languages";
import { inLanguage } from "../../../../protocol/language/texts";
import { matches } from "../../../reports/report-rows";
import type { Report } from "../../../reports/serve-report";
import type { Reading } from "../../../services";
import { exclusionOf } from "../../protection";
import { openBonuses, readOwnMoney } from "../../wallet";
import type { RewardRow } from "../tables";
import { readTies } from "./deposit-ties";
import { currentStatus, WAITING } from "./status";

function waitingRewards(reading: Reading, memberId: string) {
  return reading.db
    .selectFrom("rewards")
    .selectAll()
    .select(currentStatus(reading).as("current"))
    .where("member_id", "=", memberId)
    .where(currentStatus(reading), "in", WAITING)
    .$if(!reading.settings.modules.tickets, (query) => query.where("form", "=", "cash"))
    .orderBy("expires_at")
    .orderBy("position")
    .limit(MAX_LISTED_REWARDS)
    .execute();
}

/** An excluded member is offered nothing, and still sees their bonus money. */
export async function readRewards(
  reading: Reading,
  memberId: string,
  language: LanguageCode | undefined,
): Promise<ResponseOf<typeof getRewards>> {
  const named = ({ id, source, texts }: Pick<RewardRow, "id" | "source" | "texts">) => ({
    id,
    source,
    title: texts && inLanguage(texts, language).title,
  });
  const waiting = (await exclusionOf(reading, memberId))
    ? []
    : await waitingRewards(reading, memberId);
  const ties = await readTies(reading, memberId);
  const bonuses = await openBonuses(reading.db, memberId)
    .innerJoin("rewards", "rewards.id", "bonuses.id")
    .select(["source", "texts", "amount"])
    .execute();

  return {
    cash: await readOwnMoney(reading.db, memberId),
    waiting: waiting.map((reward) => ({
      ...named(reward),
      form: reward.form,
      status: reward.current,
      amount: reward.amount,
      odds: reward.odds,
      wageringTimes: reward.wagering_times,
      unplayedDeposit: ties.find(({ id }) => id === reward.id)?.unplayed ?? 0,
      opensAt: reward.opens_at.toISOString(),
      expiresAt: reward.expires_at.toISOString(),
    })),
    wagering: bonuses.map(({ amount, required, wagered, balance, inPlay, weights, ...bonus }) => ({
      ...named(bonus),
      amount: amount ?? 0,
      ...{ required, wagered, balance, inPlay, weights },
      maxStake: bonus.max_stake,
      expiresAt: bonus.expires_at?.toISOString() ?? null,
    })),
  };
}

export const bonusRecord: Report<typeof getBonusRecord> = {
  positioned: true,
  rows: ({ caller, input, language }) => sql`
    select id, r.position, created_at as at, source, form, status, amount, outcome,
      case when outcome not in ('met', 'spent') then returned end as returned,
      wagering_times as "wageringTimes",
      coalesce(texts -> ${language}::text, texts -> ${DEFAULT_LANGUAGE}::text) ->> 'title' as title
    from rewards r left join bonuses using (id)
    where r.member_id = ${caller.memberId}
      and ${matches("source", input.source)} and ${matches("status", input.status)}`,
  totals: {
    claimed: sql`sum(amount) filter (where status = 'claimed')`,
    waiting: sql`sum(amount) filter (where status in ('granted', 'claimable'))`,
    returned: sql`sum(returned)`,
  },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    { title: t("rewards.source"), text: (row) => t(`rewards.sources.${row.source}`) },
    { title: t("records.remark"), text: (row) => row.title },
    { title: t("records.type"), text: (row) => t(`rewards.forms.${row.form}`) },
    {
      title: t("records.status"),
      text: ({ status, outcome }) =>
        t(outcome ? `rewards.outcomes.${outcome}` : `rewards.statuses.${status}`),
    },
    { title: t("amount.label"), money: (row) => row.amount ?? 0 },
    { title: t("rewards.wagering"), count: (row) => row.wageringTimes },
    { title: t("rewards.returned"), money: (row) => row.returned ?? 0 },
    { title: t("records.reference"), text: (row) => row.id },
  ],
};
