import QuickLRU from "quick-lru";
import {
  vendorBalance,
  vendorBet,
  vendorClose,
  vendorRollback,
  vendorWin,
} from "../../../../protocol/providers/calls";
import type { RequestOf } from "../../../../protocol/call";
import { refusal } from "../../../../protocol/errors";
import * as calls from "../../../../protocol/games/round-calls";
import { getWinners } from "../../../../protocol/live/topic-calls";
import type { Wallet } from "../../../../protocol/live/member-state";
import { gathering } from "../../../db/gathering";
import { wasUndone } from "../../../db/postgres";
import { prune } from "../../../jobs/pruning";
import type { Module } from "../../../module";
import { readingOf, type Tx } from "../../../services";
import { TELL_DEBTS } from "../../messages";
import { readPurse } from "../../wallet";
import {
  expiredToken,
  findGameSession,
  type GameSession,
  OLD_GAME_SESSIONS,
} from "./game-sessions";
import { OLD_BUCKETS } from "./play-totals";
import { replayOf } from "./replays";
import { closeRound, placeBet, placeBets, readOpenRounds, rollBack, settleRound } from "./rounds";
import { COUNT_ROUNDS, countRounds } from "./settled-rounds";
import { endStuckRound, pageOfStuckRounds } from "./stuck-rounds";
import { readWinners } from "./winners";

type Seat = RequestOf<typeof vendorBalance>;

function checkPlayer({ playerId }: Seat, session: GameSession): GameSession {
  if (playerId !== undefined && playerId !== session.playerId) throw refusal("invalid_game_token");
  return session;
}

export const roundsModule: Module = (context) => {
  const { serve, jobs, topics } = context;
  const { db, atOnce } = context.inLane("bets");

  serve(vendorBalance, async ({ input }) => {
    const { live, ...seat } = checkPlayer(
      input,
      await findGameSession(db, input.provider, input.gameToken),
    );
    if (!live) throw expiredToken();
    return readPurse({ db, settings: context.installation.settings }, seat);
  });
  // Whose a token is never changes, so only its first call has to ask.
  const sessions = new QuickLRU<string, GameSession>({ maxSize: 50_000 });
  async function memberAt(seat: Seat): Promise<string> {
    const { provider, gameToken } = seat;
    const session = sessions.get(gameToken) ?? (await findGameSession(db, provider, gameToken));
    sessions.set(gameToken, session);
    return checkPlayer(seat, session).memberId;
  }
  async function inTurn(seat: Seat, step: (tx: Tx) => Promise<Wallet>): Promise<Wallet> {
    return context.writeTurns.take(await memberAt(seat), () => atOnce(step));
  }

  const placeWithOthers = gathering((bets: Parameters<typeof placeBets>[1]) =>
    atOnce((tx) => placeBets(tx, bets)),
  );
  // A bet goes alone if its member is busy, or if some bet made the database undo them all.
  serve(vendorBet, async ({ input }) => {
    const placed = await placeWithOthers({ ...input, memberId: await memberAt(input) }).catch(
      (error: unknown) => {
        if (!wasUndone(error)) throw error;
      },
    );
    if (placed instanceof Error) throw placed;
    return placed ?? inTurn(input, (tx) => placeBet(tx, input));
  });
  serve(vendorWin, ({ input }) => inTurn(input, (tx) => settleRound(tx, input)));
  serve(vendorClose, ({ input }) => inTurn(input, (tx) => closeRound(tx, input)));
  serve(vendorRollback, ({ input }) =>
    inTurn(input, (tx) => {
      tx.wake(`job:${TELL_DEBTS}`);
      return rollBack(tx, input);
    }),
  );

  serve(calls.getOpenRounds, ({ caller, input }) =>
    readOpenRounds(context.db, caller.memberId, input.nodeId),
  );
  serve(calls.getReplay, ({ caller, input }) => replayOf(context, input.id, caller.memberId));
  serve(calls.inspectReplay, ({ input }) => replayOf(context, input.id));
  serve(calls.listStuckRounds, ({ input }) => pageOfStuckRounds(readingOf(context), input));
  serve(calls.closeStuckRound, ({ input, commit }) =>
    commit((tx) => endStuckRound(tx, input.id, "close").then(() => ({}))),
  );
  serve(calls.refundStuckRound, ({ input, commit }) =>
    commit((tx) => endStuckRound(tx, input.id, "refund").then(() => ({}))),
  );

  topics.define("winners", () => readWinners(context));
  serve(getWinners, async ({ input }) => {
    const { list, version } = await topics.recentValue("winners");
    return { list: list.slice(0, input.limit), version };
  });

  jobs.add(COUNT_ROUNDS, countRounds);
  prune(jobs, "old game sessions", OLD_GAME_SESSIONS);
  prune(jobs, "old play totals", OLD_BUCKETS);
};
