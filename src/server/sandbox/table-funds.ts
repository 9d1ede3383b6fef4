import { vendorBet, vendorRollback, vendorWin } from "../../protocol/providers/calls";
import { refusal } from "../../protocol/errors";
import type { SendHook } from "../providers/hook-sender";
import type { PlayRow, SandboxDb } from "./schema";

/** What a table plays on. Each step is safe to repeat, and answers with the balance. */
export interface TableFunds {
  take(play: PlayRow): Promise<number>;
  /** Refused with `round_not_found` if the stake was not taken. */
  pay(play: PlayRow): Promise<number>;
  /** Makes sure that a stake which seems not to have been taken does not stay taken. */
  callOff(play: PlayRow): Promise<void>;
}

/** A member's wallet, reached only by signed hooks. */
export function walletFunds(sendHook: SendHook, gameToken: string): TableFunds {
  const idsOf = ({ id }: PlayRow, step: string) => ({
    gameToken,
    roundId: id,
    transactionId: `${id}:${step}`,
  });
  return {
    take: async (play) =>
      (await sendHook(vendorBet, { ...idsOf(play, "bet"), amount: play.stake })).balance,
    pay: async (play) =>
      (await sendHook(vendorWin, { ...idsOf(play, "win"), amount: play.payout })).balance,
    async callOff(play) {
      const betTransactionId = idsOf(play, "bet").transactionId;
      await sendHook(vendorRollback, { ...idsOf(play, "rollback"), betTransactionId });
    },
  };
}

/** A trial table's pretend credit. It changes together with the play's stage, and so only once. */
export function trialFunds(db: SandboxDb): TableFunds {
  const move = (play: PlayRow, from: PlayRow["stage"], to: PlayRow["stage"], amount: number) =>
    db.transaction().execute(async (tx) => {
      const { credit } = await tx
        .selectFrom("sandbox_tables")
        .select("credit")
        .where("id", "=", play.table_id)
        .forUpdate()
        .$narrowType<{ credit: number }>()
        .executeTakeFirstOrThrow(() => refusal("invalid_game_token"));
      const { stage } = await tx
        .selectFrom("sandbox_plays")
        .select("stage")
        .where("id", "=", play.id)
        .forUpdate()
        .executeTakeFirstOrThrow(() => refusal("round_not_found"));

      if (stage === "drawn" && to === "paid") throw refusal("round_not_found");
      if (stage !== from) return credit;
      if (credit + amount < 0) throw refusal("insufficient_funds");

      await tx.updateTable("sandbox_plays").set({ stage: to }).where("id", "=", play.id).execute();
      await tx
        .updateTable("sandbox_tables")
        .set({ credit: credit + amount })
        .where("id", "=", play.table_id)
        .execute();
      return credit + amount;
    });

  return {
    take: (play) => move(play, "drawn", "staked", -play.stake),
    pay: (play) => move(play, "staked", "paid", play.payout),
    // Credit that was taken has moved the play on from `drawn`, and such a play is never dropped.
    callOff: () => Promise.resolve(),
  };
}
