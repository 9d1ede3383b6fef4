import { sql } from "kysely";
import type { MissionDraft } from "../../protocol/rewards/mission-calls";
import { movePoints } from "../ledger/points";
import { findByUsername } from "../modules/identity";
import { saveGoods, saveMission } from "../modules/rewards";
import { saveSettings } from "../modules/settings";
import { DAY_MS } from "../periods";
import type { Tx } from "../services";
import { ARTWORK_PATH } from "./artwork";
import { inDemoLanguages } from "./texts";

const GOODS = [
  { name: "credit", points: 500, amount: 0, stock: 500 },
  { name: "coffee", points: 900, amount: 0, stock: 200 },
  { name: "cinema", points: 2_500, amount: 0, stock: 80 },
  { name: "bag", points: 6_000, amount: 0, stock: 40 },
  { name: "headphones", points: 12_000, amount: 500_00, stock: 25 },
  { name: "watch", points: 30_000, amount: 1_500_00, stock: 10 },
  { name: "camera", points: 80_000, amount: 5_000_00, stock: 3 },
  { name: "cruise", points: 150_000, amount: 0, stock: 1 },
] as const;

const MISSIONS = [
  {
    name: "warmUp",
    period: "daily",
    goal: { metric: "rounds", count: 10 },
    minStake: 200_00,
    prize: { form: "cash", amount: 1_00 },
  },
  {
    name: "streak",
    period: "daily",
    goal: { metric: "wins", count: 40 },
    minStake: 500_00,
    gameType: "RNG",
    prize: { form: "redEnvelope" },
  },
  {
    name: "voyage",
    period: "weekly",
    goal: { metric: "validBet", amount: 20_000_00 },
    minStake: 0,
    prize: { form: "cash", amount: 10_00 },
  },
] as const satisfies readonly (Partial<MissionDraft> & { name: string })[];

const OPENING_POINTS = { demoplayer: 3_000, demovip: 45_000 };

/** Only into a database that has never had goods, so that what an operator changed stays. */
export async function seedCommunity(tx: Tx): Promise<void> {
  if (await tx.db.selectFrom("goods").select("id").limit(1).executeTakeFirst()) return;
  await saveSettings(tx, { betPerPoint: 50_00, pointValue: 10 });

  for (const { name, ...offer } of GOODS) {
    const texts = inDemoLanguages((t) => ({
      name: t(`demo.goods.${name}.name`),
      description: t(`demo.goods.${name}.description`),
    }));
    await saveGoods(tx, {
      ...offer,
      texts,
      imageUrl: `${ARTWORK_PATH}/goods-${name}.svg`,
      enabled: true,
    });
  }
  for (const { name, ...terms } of MISSIONS) {
    const texts = inDemoLanguages((t) => ({ title: t(`demo.missions.${name}`) }));
    await saveMission(tx, { ...terms, texts, wageringTimes: 1, claimDays: 7, enabled: true });
  }
  for (const [username, change] of Object.entries(OPENING_POINTS)) {
    const member = await findByUsername(tx.db, username);
    if (!member) continue;
    await movePoints(tx, {
      reason: "adjusted",
      cause: `demo:${username}`,
      remark: "Play points",
      memberId: member.id,
      change,
    });
  }

  // The last day's seeded play, if there is any, fills the leaderboards.
  await sql`
    insert into uncounted_rounds
    select member_id, id from rounds where settled_at > ${new Date(tx.now.getTime() - DAY_MS)}
    on conflict do nothing`.execute(tx.db);
}
