import { getBalance } from "../../../protocol/calls/live";
import { adjustBalance, getAudit } from "../../../protocol/calls/ops";
import * as calls from "../../../protocol/calls/wallets";
import { refusal } from "../../../protocol/errors";
import { audit } from "../../ledger/audit";
import { readWallet } from "../../ledger/snapshot";
import { getMember } from "../members/members";
import { publicName } from "../members/public-name";
import type { Module } from "../module";
import { checkPaymentPassword } from "../security/payment-password";
import { adjust } from "./adjustments";
import { expireBonuses } from "./bonuses";
import { transferBetween } from "./member-transfers";
import { moveMoney, recallAll, vendorWalletsOf } from "./vendor-wallets";

export const walletModule: Module = (context) => {
  const { serve, jobs, db, installation } = context;

  serve(getBalance, ({ caller }) => readWallet(db, caller.memberId));

  serve(calls.getMerchantWallet, async ({ caller }) => {
    const { isSingle } = installation.settings;
    const wallets = await vendorWalletsOf(db, caller.memberId);
    return { isSingle, wallets: wallets.filter(({ balance }) => !isSingle || balance > 0) };
  });
  serve(calls.moveWalletMoney, ({ caller: { memberId }, input, commit }) =>
    commit(async (tx) => {
      await moveMoney(tx, memberId, input);
      return { wallet: await readWallet(tx.db, memberId) };
    }),
  );
  serve(calls.recallWallets, ({ caller, commit }) =>
    commit(async (tx) => ({ amount: await recallAll(tx, caller.memberId) })),
  );

  serve(calls.getUpline, async ({ caller }) => {
    const { upline_id } = await getMember(db, caller.memberId);
    return {
      enabled: installation.settings.memberTransfers,
      upline: upline_id && publicName(await getMember(db, upline_id)),
    };
  });
  serve(calls.transferToUpline, async ({ caller: { memberId }, input, commit }) => {
    const { amount, paymentPassword } = input;
    const { upline_id } = await getMember(db, memberId);
    if (upline_id === null) throw refusal("no_upline");
    await checkPaymentPassword(context, memberId, paymentPassword);
    return commit(async (tx) => {
      await transferBetween(tx, { ...input, fromId: memberId, toId: upline_id });
      return { amount, wallet: await readWallet(tx.db, memberId) };
    });
  });

  serve(adjustBalance, ({ input, commit }) =>
    commit(async (tx) => {
      await adjust(tx, input);
      return { wallet: await readWallet(tx.db, input.memberId) };
    }),
  );

  serve(getAudit, () => audit(db));

  jobs.add("expire bonuses", () => expireBonuses(context));
};
