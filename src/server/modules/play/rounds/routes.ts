import QuickLRU from "quick-lru";
import {
  vendorBalance,
  vendorBet,
  vendorRollback,
  vendorWin,
} from "../../../../protocol/providers/calls";
import { getOpenRounds } from "../../../../protocol/games/round-calls";
import { getWinners } from "../../../../protocol/live/topic-calls";
import { refusal } from "../../../../protocol/errors";
import type { Wallet } from "../../../../protocol/live/member-state";
import { prune } from "../../../jobs/pruning";
import type { Module } from "../../../module";
import type { Tx } from "../../../services";
import { readPurse } from "../../wallet";
import { findGameSession, OLD_GAME_SESSIONS } from "./game-sessions";
import { OLD_BUCKETS } from "./play-totals";
import { placeBet, readOpenRounds, rollBackBet, settleRound } from "./rounds";
import { COUNT_ROUNDS, countRounds } from "./settled-rounds";
import { readWinners } from "./winners";

export const roundsModule: Module = (context) => {
  const { serve, jobs, topics, db, atOnce } = context;

  serve(vendorBalance, async ({ input }) => {
    const { live, ...seat } = await findGameSession(db, input.provider, input.gameToken);
    if (!live) throw refusal("invalid_game_token");
    return readPurse({ db, settings: context.installation.settings }, seat);
  });
  // Whose a token is never changes, so only its first call has to ask.
  const players = new QuickLRU<string, string>({ maxSize: 50_000 });
  async function inTurn(
    { provider, gameToken }: { readonly provider: string; readonly gameToken: string },
    step: (tx: Tx) => Promise<Wallet>,
  ): Promise<Wallet> {
    const memberId =
      players.get(gameToken) ?? (await findGameSession(db, provider, gameToken)).memberId;
    players.set(gameToken, memberId);
    return context.writeTurns.take(memberId, () => atOnce(step));
  }
  serve(vendorBet, ({ input }) => inTurn(input, (tx) => placeBet(tx, input)));
  serve(vendorWin, ({ input }) => inTurn(input, (tx) => settleRound(tx, input)));
  serve(vendorRollback, ({ input }) => inTurn(input, (tx) => rollBackBet(tx, input)));

  serve(getOpenRounds, ({ caller, input }) => readOpenRounds(db, caller.memberId, input.nodeId));

  topics.define("winners", () => readWinners(context));
  serve(getWinners, async ({ input }) => {
    const { list, version } = await topics.recentValue("winners");
    return { list: list.slice(0, input.limit), version };
  });

  jobs.add(COUNT_ROUNDS, countRounds);
  prune(jobs, "old game sessions", OLD_GAME_SESSIONS);
  prune(jobs, "old play totals", OLD_BUCKETS);
};
