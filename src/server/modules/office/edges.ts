import { sql } from "kysely";
import type { ResponseOf } from "../../../protocol/call";
import type { getEdges } from "../../../protocol/calls/office";
import { GAME_TYPES } from "../../../protocol/catalogue";
import { salaryRateOf } from "../../../protocol/contract-rules";
import { PPM } from "../../../protocol/contract-terms";
import { LOTTERY_RETURN_PERCENT } from "../../../protocol/lottery/prizes";
import type { Settings } from "../../../protocol/settings";
import type { Db } from "../../db/schema";

const LOTTERY_RETURN_PPM = (LOTTERY_RETURN_PERCENT * PPM) / 100;

async function findDearestAgent(db: Db): Promise<{ name: string; salaryPpm: number } | null> {
  const agents = await db
    .selectFrom("contracts")
    .innerJoin("members", "members.id", "downline_id")
    .select("username as name")
    .select(
      sql<
        Parameters<typeof salaryRateOf>[0]
      >`json_agg(json_build_object('kind', kind, 'tiers', tiers))`.as("open"),
    )
    .where("contracts.upline_id", "is", null)
    .where("status", "in", ["pending", "accepted"])
    .groupBy("username")
    .execute();
  const costs = agents.map(({ name, open }) => ({ name, salaryPpm: salaryRateOf(open) }));
  return costs.sort((a, b) => b.salaryPpm - a.salaryPpm)[0] ?? null;
}

export async function readEdges(db: Db, settings: Settings): Promise<ResponseOf<typeof getEdges>> {
  const games = await db
    .selectFrom("games")
    .leftJoin("lotteries", "lotteries.node_id", "games.node_id")
    .select(["game_type", "name"])
    .select(
      sql<number | null>`case
        when period_ms is null then return_ppm else ${sql.lit(LOTTERY_RETURN_PPM)}
      end`.as("returnPpm"),
    )
    .where("enabled", "=", true)
    .orderBy("returnPpm", (order) => order.desc().nullsLast())
    .orderBy("position")
    .execute();

  const rebatePpm = Math.max(...[settings, ...settings.vipRanks].map((one) => one.rebateRatePpm));
  const edges = GAME_TYPES.flatMap((gameType) => {
    const { name = "", returnPpm = null } = games.find((game) => game.game_type === gameType) ?? {};
    if (returnPpm === null) return [];
    return { gameType, gameName: name, edgePpm: PPM - returnPpm };
  });
  return {
    edges,
    rebatePpm,
    dearestAgent: await findDearestAgent(db),
    unknownGames: games.filter(({ returnPpm }) => returnPpm === null).length,
  };
}
