import { sql } from "kysely";
import type { ResponseOf } from "../../../../protocol/call";
import type { getVip } from "../../../../protocol/rewards/loyalty-calls";
import type { LanguageCode } from "../../../../protocol/language/languages";
import type { VipRank } from "../../../../protocol/rewards/settings";
import type { Settings } from "../../../../protocol/settings";
import { inLanguage } from "../../../../protocol/language/texts";
import { appendEvent } from "../../../events/event-log";
import { transactEach } from "../../../jobs/each";
import { lockMember } from "../../../ledger/member-lock";
import type { Reading, Services, Tx } from "../../../services";
import { getMember } from "../../identity";
import { grantReward } from "../claims/grant";
import { lifetimeBet, readLifetimeBet } from "../claims/valid-bet";

export function ranksOf({ modules, vipRanks }: Settings): readonly VipRank[] {
  return modules.vip ? vipRanks : [];
}

/** Where the operator has since removed ranks, a member holds the highest that is left. */
export function rankHeld(settings: Settings, rank: number): VipRank | undefined {
  return ranksOf(settings).slice(0, rank).at(-1);
}

export function ratesAt(
  settings: Settings,
  rank: number,
): Pick<VipRank, "rebateRatePpm" | "cashbackRatePpm"> {
  return rankHeld(settings, rank) ?? settings;
}

export async function readVip(
  { db, settings }: Reading,
  memberId: string,
  language: LanguageCode | undefined,
): Promise<ResponseOf<typeof getVip>> {
  const ranks = ranksOf(settings).map(({ texts, ...rank }, index) => ({
    rank: index + 1,
    ...inLanguage(texts, language),
    ...rank,
  }));
  return {
    rank: Math.min((await getMember(db, memberId)).vip_rank, ranks.length),
    validBet: await readLifetimeBet(db, memberId),
    ranks,
  };
}

/** A rank is never lost. Each one that is reached grants its bonus, those passed on the way too. */
export async function raiseRank(
  tx: Tx,
  { memberId }: { readonly memberId: string },
): Promise<void> {
  if (ranksOf(tx.settings).length === 0) return;
  await lockMember(tx, memberId);
  const { vip_rank: before } = await getMember(tx.db, memberId);
  const validBet = await readLifetimeBet(tx.db, memberId);
  const reached = ranksOf(tx.settings).filter(({ minValidBet }) => minValidBet <= validBet);
  const rank = reached.length;
  if (rank <= before) return;

  await tx.db.updateTable("members").set({ vip_rank: rank }).where("id", "=", memberId).execute();
  await appendEvent(tx, memberId, { type: "vip.changed", data: { rank } });
  for (const [index, { texts, bonus }] of reached.entries()) {
    if (index < before || bonus === 0) continue;
    await grantReward(tx, {
      memberId,
      source: "vip",
      cause: String(index + 1),
      texts,
      prize: { form: "cash", amount: bonus },
      wageringTimes: tx.settings.bonusWageringTimes,
      claimDays: tx.settings.bonusClaimDays,
    });
  }
}

/** For when the ranks have changed. */
export async function raiseRanks(services: Services): Promise<void> {
  const thresholds = ranksOf(services.installation.settings).map((rank) => rank.minValidBet);
  if (thresholds.length === 0) return;

  const { rows } = await sql<{ memberId: string }>`
    select m.id as "memberId" from members m
    where ${lifetimeBet(sql`m.id`)} >= (${thresholds}::bigint[])[m.vip_rank + 1]`.execute(
    services.db,
  );
  await transactEach(services, rows, raiseRank);
}
