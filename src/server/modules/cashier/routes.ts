import { randomUUID } from "node:crypto";
import {
  createDeposit,
  type DepositChannel,
  getDeposit,
  getDepositChannels,
} from "../../../protocol/calls/cashier";
import { reportPayment } from "../../../protocol/calls/hooks";
import { refusal } from "../../../protocol/errors";
import type { Module } from "../module";
import { checkRange } from "./amount-range";
import { admitDeposit, applyPayment, expireDeposits, findDeposit, toOrder } from "./deposits";

export const cashierModule: Module = (context) => {
  const { serve, jobs, db, installation, providers } = context;

  function channelNamed(name: string): DepositChannel {
    const { depositChannels, minDeposit: min, maxDeposit: max } = installation.settings;
    return depositChannels.find(({ channel }) => channel === name) ?? { channel: name, min, max };
  }

  serve(getDepositChannels, () => {
    const takers = [...providers].filter(([, provider]) => provider.paymentUrl);
    return { channels: takers.map(([name]) => channelNamed(name)) };
  });

  serve(createDeposit, async ({ caller, input: { amount, channel }, origin, commit }) => {
    const paymentUrl = providers.get(channel)?.paymentUrl;
    if (!paymentUrl) throw refusal("invalid_request", "channel: there is no such deposit channel");
    checkRange(amount, channelNamed(channel));

    // The provider is asked first, so that no transaction waits on the network.
    const id = randomUUID();
    const { currency } = installation.settings;
    const payment_url = await paymentUrl({ depositId: id, amount, currency, origin });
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
        })
        .returningAll()
        .executeTakeFirstOrThrow()
        .then(toOrder);
    });
  });

  serve(getDeposit, async ({ caller, input }) =>
    toOrder(await findDeposit(db, input.id, { member_id: caller.memberId })),
  );

  serve(reportPayment, ({ input, commit }) =>
    commit(async (tx) => ({ status: await applyPayment(tx, input) })),
  );

  jobs.add("expire deposits", () => expireDeposits(context));
};
