import * as calls from "../../../../protocol/games/calls";
import { HOURLY } from "../../../jobs/jobs";
import type { Module } from "../../../module";
import { listGames, listHotGames, listSubCategories } from "./catalogue";
import { listCategories } from "./categories";
import {
  dropFavourite,
  favouriteIds,
  keepFavourite,
  pageOfFavourites,
  pageOfRecents,
} from "./own-games";
import { indexGames } from "./search";

export const lobbyModule: Module = ({ serve, jobs, db, installation, transact }) => {
  jobs.add("index games", ({ transact }) => transact((tx) => indexGames(tx.db)), HOURLY);

  serve(calls.getGames, ({ input }) => listGames(db, input));
  serve(calls.getHotGames, async ({ input }) => ({
    list: await listHotGames(db, input, calls.HOT_LIMIT),
  }));
  serve(calls.getSubCategories, async ({ input }) => ({
    list: await listSubCategories(db, input),
  }));
  serve(calls.getCategories, async () => ({
    data: { lanes: await listCategories(db, installation.settings) },
  }));

  serve(calls.getRecentGames, async ({ caller, input }) => {
    const { rows, totalPages } = await pageOfRecents(db, caller.memberId, {
      ...input,
      pageNo: input.page,
    });
    return { list: rows, totalPages };
  });

  serve(calls.getFavouriteGames, async ({ caller, input }) => {
    const { rows, totalPages } = await pageOfFavourites(db, caller.memberId, input);
    return { content: rows, pageNum: input.pageNo, totalPages };
  });
  serve(calls.getFavouriteIds, async ({ caller }) => ({
    ids: await favouriteIds(db, caller.memberId),
  }));
  serve(calls.addFavourite, async ({ caller, input }) => {
    await transact((tx) => keepFavourite(tx, caller.memberId, input.nodeId));
    return {};
  });
  serve(calls.removeFavourite, async ({ caller, input }) => {
    await dropFavourite(db, caller.memberId, input.nodeId);
    return {};
  });
};
