import { vendorBalance, vendorBet, vendorRollback, vendorWin } from "../../../protocol/calls/hooks";
import { getWinners } from "../../../protocol/calls/topics";
import { refusal } from "../../../protocol/errors";
import type { Module } from "../module";
import { COUNT_ROUNDS } from "../play-count/count-rounds";
import { readPurse } from "../wallet/vendor-wallets";
import { findGameSession } from "./game-sessions";
import { placeBet, rollBackBet, settleRound } from "./rounds";
import { readWinners } from "./winners";

export const gamesModule: Module = (context) => {
  const { serve, topics, db } = context;

  serve(vendorBalance, async ({ input }) => {
    const { live, ...seat } = await findGameSession(db, input.provider, input.gameToken);
    if (!live) throw refusal("invalid_game_token");
    return readPurse({ db, settings: context.installation.settings }, seat);
  });
  serve(vendorBet, ({ input, commit }) => commit((tx) => placeBet(tx, input)));
  serve(vendorWin, async ({ input, commit }) => {
    const wallet = await commit((tx) => settleRound(tx, input));
    context.jobs.hasten(COUNT_ROUNDS);
    return wallet;
  });
  serve(vendorRollback, ({ input, commit }) => commit((tx) => rollBackBet(tx, input)));

  topics.define("winners", () => readWinners(context));
  serve(getWinners, async ({ input }) => {
    const { list, version } = await topics.recentValue("winners");
    return { list: list.slice(0, input.limit), version };
  });
};
