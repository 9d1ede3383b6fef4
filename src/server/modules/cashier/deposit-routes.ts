import { randomUUID } from "node:crypto";
import {
  cancelDeposit,
  createDeposit,
  type DepositChannel,
  getDeposit,
  getDepositChannels,
} from "../../../protocol/cashier/deposit-calls";
import { reportPayment } from "../../../protocol/providers/calls";
import { refusal } from "../../../protocol/errors";
import { describeVisitor } from "../../http/visitor";
import type { Module } from "../../module";
import { asPlayer } from "../../providers/players";
import { nextCheck } from "../../providers/polling";
import { moneyOf } from "../../providers/provider";
import { obstacleToDeposit } from "../protection";
import { checkRange } from "./amount-range";
import { pollDeposits } from "./deposit-polling";
import { admitDeposit, close, expireDeposits, findDeposit, lockDeposit, toOrder } from "./deposits";
import { applyPayment } from "./payments";

export const depositsModule: Module = (context) => {
  const { serve, jobs, db, installation, providers, transact } = context;

  function channelNamed(name: string): DepositChannel {
    const { depositChannels, minDeposit: min, maxDeposit: max } = installation.settings;
    return depositChannels.find(({ channel }) => channel === name) ?? { channel: name, min, max };
  }

  serve(getDepositChannels, () => {
    const takers = [...providers].filter(([, provider]) => provider.paymentUrl);
    return { channels: takers.map(([name, { title }]) => ({ ...channelNamed(name), title })) };
  });

  serve(
    createDeposit,
    async ({ caller, input: { amount, channel }, origin, request, browser, commit }) => {
      const { paymentUrl, checkDeposit } = providers.get(channel) ?? {};
      if (!paymentUrl)
        throw refusal("invalid_request", "channel: there is no such deposit channel");
      checkRange(amount, channelNamed(channel));

      // Refused through `commit`, which answers instead if the obstacle is this key's own order.
      const obstacle = await transact((tx) => obstacleToDeposit(tx, caller.memberId, amount));
      if (obstacle) return commit(() => Promise.reject(refusal(obstacle)));

      // No transaction waits on the network, so the order is admitted again once its page has come.
      const id = randomUUID();
      const visitor = describeVisitor(context, { request, browser }, caller.language);
      const player = await asPlayer(db, channel, caller.memberId, visitor);
      const money = moneyOf(installation.settings);
      const payment_url = await paymentUrl({ depositId: id, amount, origin, player, ...money });
      return commit(async (tx) => {
        await admitDeposit(tx, caller.memberId, amount);
        return tx.db
          .insertInto("deposits")
          .values({
            id,
            member_id: caller.memberId,
            channel,
            amount,
            payment_url,
            created_at: tx.now,
            check_at: checkDeposit && nextCheck(tx.now, tx.now, Infinity),
          })
          .returningAll()
          .executeTakeFirstOrThrow()
          .then(toOrder);
      });
    },
  );

  serve(cancelDeposit, ({ caller, input: { id }, commit }) =>
    commit(async (tx) => {
      const order = await lockDeposit(tx, { id, member_id: caller.memberId });
      const status =
        order.status === "pending" ? await close(tx, order, "cancelled") : order.status;
      return toOrder({ ...order, status });
    }),
  );

  serve(getDeposit, async ({ caller, input }) =>
    toOrder(await findDeposit(db, input.id, { member_id: caller.memberId })),
  );

  serve(reportPayment, async ({ input, commit }) => {
    const { member_id } = await findDeposit(db, input.depositId, { channel: input.provider });
    return context.writeTurns.take(member_id, () =>
      commit(async (tx) => ({ status: await applyPayment(tx, input) })),
    );
  });

  for (const [name, { checkDeposit }] of providers) {
    if (checkDeposit)
      jobs.add(`${name}: poll deposits`, (services) => pollDeposits(services, name, checkDeposit));
  }
  jobs.add("expire deposits", expireDeposits);
};
