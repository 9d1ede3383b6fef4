import { vendorBalance, vendorBet, vendorRollback, vendorWin } from "../../../protocol/calls/hooks";
import { getWinners } from "../../../protocol/calls/topics";
import { refusal } from "../../../protocol/errors";
import type { Module } from "../module";
import { COUNT_ROUNDS } from "../play-count/count-rounds";
import { readPurse } from "../wallet/vendor-wallets";
import { findGameSession } from "./game-sessions";
import { placeLoneBet, rollBackBet, settleRound } from "./rounds";
import { readWinners } from "./winners";

export const gamesModule: Module = (context) => {
  const { serve, topics, db, atOnce } = context;

  serve(vendorBalance, async ({ input }) => {
    const { live, ...seat } = await findGameSession(db, input.provider, input.gameToken);
    if (!live) throw refusal("invalid_game_token");
    return readPurse({ db, settings: context.installation.settings }, seat);
  });
  serve(vendorBet, ({ input }) => placeLoneBet(context, input));
  serve(vendorWin, async ({ input }) => {
    const wallet = await atOnce((tx) => settleRound(tx, input));
    context.jobs.hasten(COUNT_ROUNDS);
    return wallet;
  });
  serve(vendorRollback, ({ input }) => atOnce((tx) => rollBackBet(tx, input)));

  topics.define("winners", () => readWinners(context));
  serve(getWinners, async ({ input }) => {
    const { list, version } = await topics.recentValue("winners");
    return { list: list.slice(0, input.limit), version };
  });
};
