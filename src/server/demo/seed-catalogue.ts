import { RETURN_PPM } from "../../protocol/sandbox/engines/round";
import { indexGames } from "../modules/catalogue";
import { SANDBOX } from "../sandbox/provider";
import type { Tx } from "../services";
import { ARTWORK_PATH } from "./artwork";
import { DEMO_CATALOGUE, DEMO_GAMES, DEMO_VENDORS } from "./catalogue";
import { seedLotteries } from "./seed-lotteries";

/** Adds the demo's vendors and games. One that is there already is left as it is. */
export async function seedCatalogue(tx: Tx): Promise<void> {
  const { db } = tx;
  const vendors = DEMO_VENDORS.map(({ code, name }, position) => ({
    code,
    name,
    icon_url: `${ARTWORK_PATH}/vendor-${code}.svg`,
    position,
  }));
  await db
    .insertInto("vendors")
    .values(vendors)
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  const returns = new Map(DEMO_GAMES.map(({ code, engine }) => [code, RETURN_PPM[engine]]));
  const games = DEMO_CATALOGUE.map((game, position) => ({
    node_id: game.nodeId,
    code: game.code,
    name: game.name,
    names: JSON.stringify({ TH: game.nameTh }),
    vendor: game.vendor,
    provider: SANDBOX,
    game_type: game.type,
    sub_category: game.subCategory,
    icon_url: `${ARTWORK_PATH}/${game.code}.svg`,
    min_bet: game.minBet,
    lines: game.lines,
    return_ppm: returns.get(game.code),
    is_hot: game.hot ?? false,
    is_new: game.isNew ?? false,
    has_trial: game.trial ?? false,
    under_maintenance: game.underMaintenance ?? false,
    position,
  }));
  await db
    .insertInto("games")
    .values(games)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await indexGames(db);
  await seedLotteries(tx);
}
