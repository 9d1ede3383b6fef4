import * as calls from "../../../protocol/calls/games";
import { refusal } from "../../../protocol/errors";
import { launchTarget } from "../lottery/launch";
import type { Module } from "../module";
import { findGame, listGames, listHotGames, listSubCategories } from "./catalogue";
import { listCategories } from "./categories";
import { startGameSession } from "./game-sessions";
import {
  dropFavourite,
  favouriteIds,
  keepFavourite,
  noteLaunch,
  pageOfFavourites,
  pageOfRecents,
} from "./own-games";

export const lobbyModule: Module = ({ serve, db, clock, installation, providers, transact }) => {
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

  async function findPlayable(input: Parameters<typeof findGame>[1]) {
    const game = await findGame(db, input);
    if (game.under_maintenance) throw refusal("game_maintenance");
    return { ...game, provider: providers.get(game.provider) };
  }

  serve(calls.launchGame, async ({ caller, input, origin }) => {
    const { nodeId, route } = await launchTarget(db, input, origin);
    const { code, name, provider } = await findPlayable({ ...input, nodeId });
    const gameUrl = route ? () => Promise.resolve(origin + route) : provider?.gameUrl;
    if (!gameUrl) throw refusal("game_not_found", "This game's provider is not set up.");

    const gameToken = await startGameSession(db, caller, nodeId);
    const url = await gameUrl({ gameCode: code, gameToken, origin });
    await noteLaunch(db, caller.memberId, nodeId, clock.now());
    return { url, gameName: name, gameToken, route };
  });

  serve(calls.launchTrial, async ({ input, origin }) => {
    const { code, name, provider, has_trial } = await findPlayable(input);
    if (!has_trial || !provider?.trialUrl) throw refusal("no_trial");
    return { url: await provider.trialUrl({ gameCode: code, origin }), gameName: name };
  });
};
