import { randomUUID } from "node:crypto";
import { createDeposit, getDeposit, getDepositChannels } from "../../../protocol/calls/cashier";
import { reportPayment } from "../../../protocol/calls/hooks";
import { refusal } from "../../../protocol/errors";
import type { Module } from "../module";
import { applyPayment, expireDeposits, findDeposit, toOrder } from "./deposits";

export const cashierModule: Module = (context) => {
  const { serve, jobs, db, installation, providers } = context;

  serve(getDepositChannels, () => {
    const { minDeposit: min, maxDeposit: max } = installation.settings;
    const takers = [...providers].filter(([, provider]) => provider.paymentUrl);
    return { channels: takers.map(([channel]) => ({ channel, min, max })) };
  });

  serve(createDeposit, async ({ caller, input: { amount, channel }, origin, commit }) => {
    const { minDeposit, maxDeposit, currency } = installation.settings;
    const paymentUrl = providers.get(channel)?.paymentUrl;
    if (!paymentUrl) throw refusal("invalid_request", "channel: there is no such deposit channel");
    if (amount < minDeposit || amount > maxDeposit) {
      throw refusal("amount_out_of_range", `amount: must be from ${minDeposit} to ${maxDeposit}`);
    }

    // The provider is asked first, so that no transaction waits on the network.
    const id = randomUUID();
    const payment_url = await paymentUrl({ depositId: id, amount, currency, origin });
    return commit((tx) =>
      tx.db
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
        .then(toOrder),
    );
  });

  serve(getDeposit, async ({ caller, input }) =>
    toOrder(await findDeposit(db, input.id, { member_id: caller.memberId })),
  );

  serve(reportPayment, ({ input, commit }) =>
    commit(async (tx) => ({ status: await applyPayment(tx, input) })),
  );

  jobs.add("expire deposits", () => expireDeposits(context));
};
