import * as calls from "../../../protocol/cashier/wallet-calls";
import { refusal } from "../../../protocol/errors";
import { readWallet } from "../../ledger/snapshot";
import type { Module } from "../../module";
import { checkPaymentPassword, getMember, publicName } from "../identity";
import { transferBetween } from "./member-transfers";

export const transfersModule: Module = (context) => {
  const { serve, db, installation } = context;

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
};
