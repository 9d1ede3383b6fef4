import * as calls from "../../../protocol/calls/records";
import { serveReport } from "../../reports/serve-report";
import type { Module } from "../module";
import { accountRecord } from "./account-record";
import { bettingRecord } from "./betting-record";
import { depositRecord, readLifetime, withdrawalRecord } from "./cashier-records";
import { profitRecord } from "./profit-record";

export const recordsModule: Module = (context) => {
  serveReport(context, calls.getTransactions, accountRecord);
  serveReport(context, calls.getBets, bettingRecord);
  serveReport(context, calls.getDepositRecord, depositRecord);
  serveReport(context, calls.getWithdrawalRecord, withdrawalRecord);
  serveReport(context, calls.getProfit, profitRecord);
  context.serve(calls.getLifetime, ({ caller }) => readLifetime(context.db, caller.memberId));
};
