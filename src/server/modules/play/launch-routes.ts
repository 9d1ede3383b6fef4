import * as calls from "../../../protocol/games/calls";
import { refusal } from "../../../protocol/errors";
import { describeVisitor } from "../../http/visitor";
import type { Module } from "../../module";
import { asPlayer } from "../../providers/players";
import { moneyOf } from "../../providers/provider";
import { findGame, noteLaunch } from "../catalogue";
import { launchTarget } from "./lottery/launch";
import { startGameSession } from "./rounds/game-sessions";

export const launchModule: Module = (context) => {
  const { serve, db, clock, providers, installation } = context;
  async function findPlayable(input: Parameters<typeof findGame>[1]) {
    const game = await findGame(db, input);
    if (game.under_maintenance) throw refusal("game_maintenance");
    return { ...game, provider: providers.get(game.provider), providerName: game.provider };
  }

  serve(calls.launchGame, async ({ caller, input, origin, request, browser }) => {
    const { nodeId, route } = await launchTarget(db, input, origin);
    const { code, name, provider, providerName } = await findPlayable({ ...input, nodeId });
    const gameUrl = route ? () => Promise.resolve(origin + route) : provider?.gameUrl;
    if (!gameUrl) throw refusal("game_not_found", "This game's provider is not set up.");

    const gameToken = await startGameSession(db, caller, nodeId);
    const visitor = describeVisitor(
      context,
      { request, browser },
      input.language ?? caller.language,
    );
    const player = await asPlayer(db, providerName, caller.memberId, visitor);
    const money = moneyOf(installation.settings);
    const url = await gameUrl({ gameCode: code, gameToken, origin, player, ...money });
    await noteLaunch(db, caller.memberId, nodeId, clock.now());
    return { url, gameName: name, gameToken, route };
  });

  serve(calls.launchTrial, async ({ input, origin, request, browser }) => {
    const { code, name, provider, has_trial } = await findPlayable(input);
    if (!has_trial || !provider?.trialUrl) throw refusal("no_trial");
    const player = describeVisitor(context, { request, browser }, input.language);
    return { url: await provider.trialUrl({ gameCode: code, origin, player }), gameName: name };
  });
};
