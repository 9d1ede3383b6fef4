import {
  addPayoutAccount,
  getPayoutAccounts,
  removePayoutAccount,
} from "../../../protocol/cashier/payout-account-calls";
import * as calls from "../../../protocol/cashier/withdrawal-calls";
import { refusal } from "../../../protocol/errors";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import type { Module } from "../../module";
import { moneyOf } from "../../providers/provider";
import { changeAccount, checkPaymentPassword, getMember } from "../identity";
import { checkRange } from "./amount-range";
import { dropPayoutAccount, keepPayoutAccount, payoutAccountsOf } from "./payout-accounts";
import { payerOf, startPayout } from "./payouts";
import {
  canBeDisputed,
  hasStatus,
  isUnderWay,
  selectWithdrawals,
  sender,
  toOwnWithdrawal,
  toWithdrawal,
} from "./read-withdrawals";
import { confirm, dispute, receiveUnconfirmed, resolve } from "./receipts";
import { warningsOf } from "./warnings";
import { lockWithdrawal } from "./withdrawal-steps";
import { approve, holdWithdrawal, pay, reject } from "./withdrawals";

const MAX_RECENT = 20;
const RECENT_MS = 60 * 60_000;

export const withdrawalsModule: Module = (context) => {
  const { serve, jobs, db, clock, installation } = context;
  const range = () => ({
    min: installation.settings.minWithdrawal,
    max: installation.settings.maxWithdrawal,
  });

  serve(getPayoutAccounts, async ({ caller: { memberId } }) => ({
    accounts: await payoutAccountsOf(db, memberId),
    payeeName: (await getMember(db, memberId)).payee_name,
  }));
  serve(addPayoutAccount, async ({ caller: { memberId }, input }) => {
    await checkPaymentPassword(context, memberId, input.paymentPassword);
    return changeAccount(context, (tx) => keepPayoutAccount(tx, context.vault, memberId, input));
  });
  serve(removePayoutAccount, async ({ caller, input }) => {
    await changeAccount(context, (tx) => dropPayoutAccount(tx, caller.memberId, input.id));
    return {};
  });

  serve(calls.getWithdrawalDesk, async ({ caller }) => {
    const now = clock.now();
    const since = new Date(now.getTime() - RECENT_MS);
    const recent = await selectWithdrawals(db, now)
      .where("w.member_id", "=", caller.memberId)
      .where((where) =>
        where.or([isUnderWay, where("w.updated_at", ">", since), canBeDisputed(now)]),
      )
      .orderBy(isUnderWay, "desc")
      .orderBy("w.created_at", "desc")
      .limit(MAX_RECENT)
      .execute();
    return { ...range(), recent: recent.map(toOwnWithdrawal) };
  });
  serve(calls.getWithdrawal, ({ caller, input }) =>
    selectWithdrawals(db, clock.now())
      .where("w.member_id", "=", caller.memberId)
      .where("w.id", "=", knownId(input.id, "withdrawal_not_found"))
      .executeTakeFirstOrThrow(() => refusal("withdrawal_not_found"))
      .then(toOwnWithdrawal),
  );
  serve(calls.requestWithdrawal, async ({ caller: { memberId }, input, commit }) => {
    checkRange(input.amount, range());
    await checkPaymentPassword(context, memberId, input.paymentPassword);
    return commit((tx) => holdWithdrawal(tx, memberId, input));
  });
  serve(calls.confirmReceipt, ({ caller, input, commit }) =>
    commit((tx) => confirm(tx, caller.memberId, input)),
  );
  serve(calls.disputePayment, ({ caller, input, commit }) =>
    commit((tx) => dispute(tx, caller.memberId, input)),
  );

  serve(calls.listWithdrawals, async ({ input: { status, ...page } }) => {
    const all = selectWithdrawals(db, clock.now())
      .innerJoin("members as m", "m.id", "w.member_id")
      .select(["w.member_id", "m.username", "m.lock_reason", sender.as("sender")])
      .select(warningsOf(installation.settings).as("warnings"))
      .orderBy("w.created_at")
      .orderBy("w.id");
    const { rows, totalPages } = await readPage(status ? all.where(hasStatus(status)) : all, page);
    const content = rows.map((row) => {
      const withdrawal = toWithdrawal(row, context.vault);
      const { id: _id, ...account } = withdrawal.account;
      const rest = { amount: row.held, account, ...moneyOf(installation.settings) };
      return {
        ...withdrawal,
        memberId: row.member_id,
        username: row.username,
        lockReason: row.lock_reason,
        payer: row.sender ?? (row.held > 0 ? (payerOf(context.providers, rest) ?? null) : null),
        isSending: row.sender !== null,
        warnings: row.warnings,
      };
    });
    return { content, totalPages };
  });
  serve(calls.approveWithdrawal, ({ input, commit }) =>
    commit(async (tx) => {
      // Approving again must not send again.
      const isNew = (await lockWithdrawal(tx, input.id)).status === "pending";
      const withdrawalState = await approve(tx, input);
      if (isNew && !input.byHand) await startPayout(tx, context, input);
      return withdrawalState;
    }),
  );
  serve(calls.sendWithdrawal, ({ input, commit }) =>
    commit(async (tx) => {
      const withdrawalState = await startPayout(tx, context, input);
      if (!withdrawalState) throw refusal("no_provider");
      return withdrawalState;
    }),
  );
  serve(calls.rejectWithdrawal, ({ input, commit }) =>
    commit((tx) => reject(tx, input.id, input.reason)),
  );
  serve(calls.payWithdrawal, ({ input, commit }) => commit((tx) => pay(tx, input)));
  serve(calls.resolveDispute, ({ input, commit }) => commit((tx) => resolve(tx, input)));

  jobs.add("receive unconfirmed withdrawals", receiveUnconfirmed);
};
