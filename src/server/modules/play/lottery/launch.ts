import type { RequestOf } from "../../../../protocol/call";
import type { launchGame } from "../../../../protocol/games/calls";
import { refusal } from "../../../../protocol/errors";
import { areaOf, lotteryRoute } from "../../../../protocol/lottery/areas";
import type { Db } from "../../../db/schema";
import { lotteriesWhere } from "./rooms";

type LaunchRequest = RequestOf<typeof launchGame>;

/** The path of an address on this portal. Any other address gives none. */
function ownPath(address: string | undefined, origin: string): string | undefined {
  if (address === undefined || !URL.canParse(address, origin)) return undefined;
  const url = new URL(address, origin);
  return url.origin === new URL(origin).origin ? url.pathname + url.search : undefined;
}

async function findLottery(db: Db, { nodeId, lottoGameCode, lottoArea }: LaunchRequest) {
  const lotteries = lotteriesWhere(db).orderBy("games.position");
  if (nodeId !== undefined) return lotteries.where("games.node_id", "=", nodeId).executeTakeFirst();

  const found = (await lotteries.execute()).find(
    ({ gameCode, vassalage }) =>
      (lottoGameCode ?? gameCode) === gameCode &&
      (lottoArea === undefined || lottoArea === areaOf(vassalage)),
  );
  if (!found) throw refusal("game_not_found");
  return found;
}

/** The game that a launch names, and the portal's page for it if it is a lottery. */
export async function launchTarget(
  db: Db,
  request: LaunchRequest,
  origin: string,
): Promise<{ nodeId: string; route?: string }> {
  const lottery = await findLottery(db, request);
  if (!lottery) return { nodeId: request.nodeId ?? "" };

  const { lottoView, lottoPrizeMode: prizeMode, backUrl } = request;
  const route =
    lottoView === "lobby"
      ? `/${lottery.gameType.toLowerCase()}`
      : lotteryRoute(lottery, { prizeMode, back: ownPath(backUrl, origin) });
  return { nodeId: lottery.nodeId, route };
}
