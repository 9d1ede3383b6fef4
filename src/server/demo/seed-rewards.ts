import type { PromotionDraft } from "../../protocol/rewards/promotion-calls";
import { TICKET_KINDS } from "../../protocol/rewards/prizes";
import { findByUsername } from "../modules/identity";
import { grantReward, savePromotion } from "../modules/rewards";
import { saveSettings } from "../modules/settings";
import { DAY_MS } from "../periods";
import type { Tx } from "../services";
import { DEMO_ACCOUNTS } from "./accounts";
import { ARTWORK_PATH } from "./artwork";
import { inDemoLanguages } from "./texts";

const RANKS = [
  ["deckhand", 5_000_00, 3_00],
  ["boatswain", 25_000_00, 12_00],
  ["pilot", 100_000_00, 38_00],
  ["mate", 500_000_00, 188_00],
  ["captain", 2_000_000_00, 888_00],
  ["commodore", 10_000_000_00, 3_888_00],
] as const;

const cash = (amount: number) => ({ form: "cash", amount }) as const;

/** The page lists the last one first. */
function promotionsFrom(now: Date) {
  return {
    reload: {
      category: "deposit",
      startsAt: new Date(now.getTime() + 14 * DAY_MS).toISOString(),
      offer: {
        kind: "deposit",
        ratePpm: 200_000,
        minDeposit: 500_00,
        maxBonus: 2_000_00,
        repeat: "weekly",
      },
      wageringTimes: 3,
    },
    friends: {
      category: "friends",
      offer: { kind: "referral", prize: cash(20_00), validBet: 30_000_00, maxInvites: 50 },
    },
    story: { category: "special", offer: { kind: "application", prize: cash(88_00) } },
    egg: {
      category: "games",
      offer: { kind: "play", prize: { form: "goldenEgg" }, validBet: 80_000_00, repeat: "weekly" },
      holdHours: 1,
    },
    zalo: {
      category: "welcome",
      offer: { kind: "registration", prize: cash(131_00), withinDays: 30, requiredField: "zalo" },
      wageringTimes: 5,
    },
    wheel: {
      category: "games",
      offer: { kind: "play", prize: { form: "prizeWheel" }, validBet: 25_000_00, repeat: "daily" },
    },
    deposit: {
      category: "deposit",
      offer: {
        kind: "deposit",
        ratePpm: 1_000_000,
        minDeposit: 200_00,
        maxBonus: 1_000_00,
        repeat: "once",
      },
      wageringTimes: 5,
    },
    welcome: {
      category: "welcome",
      offer: { kind: "registration", prize: { form: "redEnvelope" }, withinDays: 30 },
    },
  } satisfies Record<string, Pick<PromotionDraft, "category" | "offer"> & Partial<PromotionDraft>>;
}

async function seedPromotions(tx: Tx): Promise<void> {
  const promotions = promotionsFrom(tx.now);
  for (const name of Object.keys(promotions) as (keyof typeof promotions)[]) {
    await savePromotion(tx, {
      texts: inDemoLanguages((t) => ({
        title: t(`demo.promotions.${name}.title`),
        summary: t(`demo.promotions.${name}.summary`),
        content: t(`demo.promotions.${name}.content`),
      })),
      url: `${ARTWORK_PATH}/promotion-${name}.svg`,
      enabled: true,
      wageringTimes: 1,
      claimDays: 7,
      holdHours: 0,
      ...promotions[name],
    });
  }
}

async function giveTickets(tx: Tx): Promise<void> {
  for (const { username } of DEMO_ACCOUNTS.filter(({ type }) => type === 0)) {
    const member = await findByUsername(tx.db, username);
    if (!member) continue;
    for (const form of TICKET_KINDS) {
      const terms = { prize: { form }, wageringTimes: 0, claimDays: 365 };
      await grantReward(tx, { memberId: member.id, source: "gift", cause: form, ...terms });
    }
  }
}

/** Only into a database that has never had a promotion, so that an operator's changes stay. */
export async function seedRewards(tx: Tx, withTickets: boolean): Promise<void> {
  if (await tx.db.selectFrom("promotions").select("id").limit(1).executeTakeFirst()) return;

  await seedPromotions(tx);
  await saveSettings(tx, {
    rebateRatePpm: 3_000,
    cashbackRatePpm: 10_000,
    vipRanks: RANKS.map(([name, minValidBet, bonus], index) => ({
      texts: inDemoLanguages((t) => ({ title: t(`demo.ranks.${name}`) })),
      minValidBet,
      bonus,
      rebateRatePpm: 3_200 + 200 * index,
      cashbackRatePpm: 11_000 + 1_000 * index,
    })),
  });
  if (withTickets) await giveTickets(tx);
}
