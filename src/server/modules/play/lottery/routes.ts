import type { RequestOf } from "../../../../protocol/call";
import type { GameFilters } from "../../../../protocol/games/calls";
import * as calls from "../../../../protocol/lottery/calls";
import { refusal } from "../../../../protocol/errors";
import { areaOf, AREAS, type LottoArea } from "../../../../protocol/lottery/areas";
import { oneAtATime } from "../../../db/one-at-a-time";
import { EVERY_MS } from "../../../jobs/jobs";
import type { Module } from "../../../module";
import type { Services } from "../../../services";
import {
  forgetUnplayedDraws,
  holdDueDraws,
  nextDrawAt,
  openNextDraws,
  pageOfResults,
} from "./draws";
import { listRooms, lotteriesWhere, recentLotteries } from "./rooms";
import { settleTickets } from "./settlement";
import { pageOfTickets, sellTicket } from "./tickets";

type AreaFilter = (area: LottoArea) => boolean;

async function turnDraws(services: Services): Promise<void> {
  const now = services.clock.now();
  await openNextDraws(services.db, now);
  await holdDueDraws(services, now);
}

/** A reader holds whatever draw is due, so that nobody waits for the job to see a result. */
export const lotteryModule: Module = (context) => {
  const { serve, jobs, db, clock } = context;

  // Holding a draw waits for its sales, so the readers share one connection for that.
  const inTurn = oneAtATime<unknown>();
  const catchUp = () => inTurn("draws", () => turnDraws(context));

  async function rooms(filters: GameFilters, wanted: AreaFilter): Promise<calls.Rooms> {
    await catchUp();
    const list = (await listRooms(db, filters)).filter((room) => wanted(areaOf(room.vassalage)));
    return { list, now: clock.now().toISOString() };
  }

  async function results(input: RequestOf<typeof calls.getResults>, wanted: AreaFilter) {
    const nodeIds = (await lotteriesWhere(db).execute())
      .filter(({ gameCode, vassalage }) =>
        input.gameCode ? gameCode === input.gameCode : wanted(areaOf(vassalage)),
      )
      .map(({ nodeId }) => nodeId);
    if (input.gameCode && nodeIds.length === 0) throw refusal("game_not_found");
    await catchUp();
    return pageOfResults(db, nodeIds, input);
  }

  serve(calls.getRooms, ({ input }) => rooms(input, () => true));
  serve(calls.getVnMenu, ({ input }) => rooms(input, (area) => area === "VN"));
  serve(calls.getLotteryMenu, ({ input: { language, prizeMode } }) =>
    rooms({ language }, (area) => !prizeMode || AREAS[area].prizeModes.includes(prizeMode)),
  );
  serve(calls.getRecentLotteries, async ({ caller, input }) => ({
    list: (await recentLotteries(db, caller.memberId, input))
      .filter(({ vassalage }) => areaOf(vassalage) === input.lottoArea)
      .map(({ nodeId, gameCode, gameName }) => ({ nodeId, gameCode, gameName })),
  }));

  serve(calls.getVnResults, ({ input }) => results(input, (area) => area === "VN"));
  serve(calls.getResults, ({ input }) => results(input, (area) => area !== "VN"));

  serve(calls.buyTicket, ({ caller, input, commit }) =>
    commit((tx) => sellTicket(tx, caller.memberId, input)),
  );
  serve(calls.getTickets, async ({ caller, input }) => {
    await catchUp();
    await settleTickets(context, caller.memberId);
    return pageOfTickets(db, caller.memberId, input);
  });

  // It also runs at each draw, since pages wait to be told of one.
  let nextAtMs = Infinity;
  jobs.add(
    "draw lotteries",
    async (services) => {
      await turnDraws(services);
      await settleTickets(services);
      await forgetUnplayedDraws(services.db, clock.now());
      nextAtMs = (await nextDrawAt(services.db))?.getTime() ?? Infinity;
    },
    () => Math.min(EVERY_MS, Math.max(0, nextAtMs - clock.now().getTime())),
  );
};
