import { randomUUID } from "node:crypto";
import * as calls from "../../../../protocol/rewards/calls";
import { refusal } from "../../../../protocol/errors";
import type { Module } from "../../../module";
import { serveReport } from "../../../reports/serve-report";
import { readingOf, type Tx } from "../../../services";
import type { RewardRow } from "../tables";
import { giveUp, lockClaimable, payReward, settleAmount } from "./claim";
import { admitToRewards, grantReward } from "./grant";
import { bonusRecord, readRewards } from "./read-rewards";
import { advanceRewards } from "./status";

async function lockTicket(tx: Tx, memberId: string, id: string): Promise<RewardRow> {
  const reward = await lockClaimable(tx, memberId, id);
  if (reward.form === "cash") throw refusal("not_a_ticket");
  return reward;
}

export const claimsModule: Module = (context) => {
  const { serve, jobs, vault } = context;
  const amountOf = (tx: Tx, reward: RewardRow): Promise<number> =>
    settleAmount(tx, reward, vault.keyFor("ticket draws"));
  const pay = async (tx: Tx, reward: RewardRow) =>
    payReward(tx, reward, await amountOf(tx, reward));

  serve(calls.getRewards, ({ caller, input }) =>
    readRewards(readingOf(context), caller.memberId, input.language),
  );
  serveReport(context, calls.getBonusRecord, bonusRecord);

  serve(calls.claimReward, ({ caller, input, commit }) =>
    commit(async (tx) => pay(tx, await lockClaimable(tx, caller.memberId, input.id))),
  );
  serve(calls.openTicket, ({ caller, input, commit }) =>
    commit(async (tx) => ({
      amount: await amountOf(tx, await lockTicket(tx, caller.memberId, input.id)),
    })),
  );
  serve(calls.claimTicket, ({ caller, input, commit }) =>
    commit(async (tx) => pay(tx, await lockTicket(tx, caller.memberId, input.id))),
  );
  serve(calls.giveUpReward, ({ caller, input, commit }) =>
    commit((tx) => giveUp(tx, caller.memberId, input.id)),
  );

  serve(calls.giveReward, ({ input, commit }) =>
    commit(async (tx) => {
      await admitToRewards(tx, input.memberId);
      const reward = await grantReward(tx, { ...input, source: "gift", cause: randomUUID() });
      if (!reward) throw refusal("internal_error");
      return { id: reward.id };
    }),
  );

  jobs.add("open and expire rewards", advanceRewards);
};
