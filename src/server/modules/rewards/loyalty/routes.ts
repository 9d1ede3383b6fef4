import * as calls from "../../../../protocol/rewards/loyalty-calls";
import { whenChanged } from "../../../jobs/when-changed";
import type { Module } from "../../../module";
import { readingOf } from "../../../services";
import { grantCashback, readCashback } from "./cashback";
import { payRebate, readRebate } from "./rebate";
import { raiseRanks, ranksOf, readVip } from "./vip";

/** What play earns without joining anything: VIP ranks, rebate and cash back. */
export const loyaltyModule: Module = (context) => {
  const { serve, jobs, installation } = context;

  serve(calls.getVip, ({ caller, input }) =>
    readVip(readingOf(context), caller.memberId, input.language),
  );
  serve(calls.getCashback, ({ caller }) => readCashback(readingOf(context), caller.memberId));
  serve(calls.getRebate, ({ caller }) => readRebate(readingOf(context), caller.memberId));
  serve(calls.claimRebate, ({ caller, commit }) => commit((tx) => payRebate(tx, caller.memberId)));

  jobs.add(
    "raise VIP ranks",
    whenChanged(() => ranksOf(installation.settings), raiseRanks),
  );
  jobs.add("grant cash back", grantCashback);
};
