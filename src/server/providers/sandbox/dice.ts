import { randomInt } from "node:crypto";
import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import { vendorBet, vendorRollback, vendorWin } from "../../../protocol/calls/hooks";
import type { rollDice } from "../../../protocol/calls/sandbox";
import { DICE_SIDES, dicePrize } from "../../../protocol/dice";
import { hasCode, toCallError } from "../../../protocol/errors";
import type { Wallet } from "../../../protocol/member-state";
import type { Db } from "../../db/schema";
import type { SendHook } from "./hook-sender";

interface Round {
  readonly id: string;
  readonly game_token: string;
  readonly payout: number;
}

const idsOf = ({ id, game_token }: Round, step: string) => ({
  gameToken: game_token,
  roundId: id,
  transactionId: `${id}:${step}`,
});

/** The sandbox vendor's game. It writes each outcome down first, so a crash cannot lose a stake. */
export class DiceEngine {
  constructor(
    private readonly db: Db,
    private readonly sendHook: SendHook,
  ) {}

  async roll({
    gameToken,
    stake,
    chance,
  }: RequestOf<typeof rollDice>): Promise<ResponseOf<typeof rollDice>> {
    const roll = randomInt(DICE_SIDES) + 1;
    const payout = roll <= chance ? dicePrize(stake, chance) : 0;
    const round = await this.db
      .insertInto("sandbox_rounds")
      .values({ game_token: gameToken, payout })
      .returningAll()
      .executeTakeFirstOrThrow();

    try {
      await this.sendHook(vendorBet, { ...idsOf(round, "bet"), amount: stake });
    } catch (error) {
      if (!toCallError(error).outcomeUnknown) await this.forget(round);
      throw error;
    }
    return { roll, payout, wallet: await this.settle(round) };
  }

  /** Settles each round that was cut short after its bet, and calls off those cut short before. */
  async finishInterrupted(): Promise<void> {
    const rounds = await this.db
      .selectFrom("sandbox_rounds")
      .selectAll()
      .where("started_at", "<", sql<Date>`now() - interval '20 seconds'`)
      .execute();

    for (const round of rounds) {
      await this.settle(round).catch(async (error: unknown) => {
        if (toCallError(error).outcomeUnknown) throw error;
        if (hasCode(error, "round_not_found")) {
          const betTransactionId = idsOf(round, "bet").transactionId;
          await this.sendHook(vendorRollback, { ...idsOf(round, "rollback"), betTransactionId });
        }
        await this.forget(round);
      });
    }
  }

  private async settle(round: Round): Promise<Wallet> {
    const wallet = await this.sendHook(vendorWin, { ...idsOf(round, "win"), amount: round.payout });
    await this.forget(round);
    return wallet;
  }

  private async forget({ id }: Round): Promise<void> {
    await this.db.deleteFrom("sandbox_rounds").where("id", "=", id).execute();
  }
}
