import { getBalance } from "../../../protocol/live/calls";
import { adjustBalance } from "../../../protocol/office/ops-calls";
import * as calls from "../../../protocol/cashier/wallet-calls";
import { collectDebt, forgiveDebt, listDebts } from "../../../protocol/cashier/debt-calls";
import { readWallet } from "../../ledger/snapshot";
import type { Module } from "../../module";
import { adjust } from "./adjustments";
import { expireBonuses } from "./bonuses";
import { collect, forgive, pageOfDebts } from "./debts";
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

  serve(adjustBalance, ({ input, commit }) =>
    commit(async (tx) => {
      await adjust(tx, input);
      return { wallet: await readWallet(tx.db, input.memberId) };
    }),
  );

  serve(listDebts, ({ input }) => pageOfDebts(db, input));
  serve(collectDebt, ({ input, commit }) => commit((tx) => collect(tx, input.id)));
  serve(forgiveDebt, ({ input, commit }) => commit((tx) => forgive(tx, input.id)));

  jobs.add("expire bonuses", expireBonuses);
};

export { adjust } from "./adjustments";
export { openBonus, openBonuses, pauseBonuses, readOwnMoney, removeBonus } from "./bonuses";
export { checkNoDebt, takeBackDeposit } from "./debts";
export { readPurse } from "./vendor-wallets";
