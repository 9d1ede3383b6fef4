import { getGames, launchGame } from "../../../protocol/calls/games";
import { vendorBalance, vendorBet, vendorRollback, vendorWin } from "../../../protocol/calls/hooks";
import { getWinners } from "../../../protocol/calls/topics";
import { refusal } from "../../../protocol/errors";
import { readWallet } from "../../ledger/snapshot";
import type { Module } from "../module";
import { findGame, listGames } from "./catalogue";
import { findGameSession, startGameSession } from "./game-sessions";
import { placeBet, rollBackBet, settleRound } from "./rounds";
import { readWinners } from "./winners";

export const gamesModule: Module = (context) => {
  const { serve, topics, db, providers } = context;

  serve(getGames, ({ input }) => listGames(db, input));

  serve(launchGame, async ({ caller, input, origin }) => {
    const game = await findGame(db, input.nodeId);
    const gameUrl = providers.get(game.provider)?.gameUrl;
    if (!gameUrl) throw refusal("game_not_found", "This game's provider is not set up.");

    const gameToken = await startGameSession(db, caller, input.nodeId);
    return { gameToken, url: await gameUrl({ gameCode: game.code, gameToken, origin }) };
  });

  serve(vendorBalance, async ({ input }) => {
    const { live, memberId } = await findGameSession(db, input.provider, input.gameToken);
    if (!live) throw refusal("invalid_game_token");
    return readWallet(db, memberId);
  });
  serve(vendorBet, ({ input, commit }) => commit((tx) => placeBet(tx, input)));
  serve(vendorWin, ({ input, commit }) => commit((tx) => settleRound(tx, input)));
  serve(vendorRollback, ({ input, commit }) => commit((tx) => rollBackBet(tx, input)));

  topics.define("winners", () => readWinners(context));
  serve(getWinners, async ({ input }) => {
    const { list, version } = await topics.value("winners");
    return { list: list.slice(0, input.limit), version };
  });
};
