import { inspectBets, inspectTransactions } from "../../../protocol/office/calls";
import { getAudit } from "../../../protocol/office/ops-calls";
import * as calls from "../../../protocol/records/calls";
import { knownId } from "../../db/ids";
import type { Module } from "../../module";
import { serveReport } from "../../reports/serve-report";
import { accountRecord, entriesOf } from "./account-record";
import { audit } from "./audit/audit";
import { bettingRecord, roundsOf } from "./betting-record";
import { depositRecord, readLifetime, withdrawalRecord } from "./cashier-records";
import { houseReportsModule } from "./house-reports";
import { profitRecord } from "./profit-record";

export const recordsModule: Module = (context) => {
  const { providers } = context;
  houseReportsModule(context);
  serveReport(context, calls.getTransactions, accountRecord);
  serveReport(context, calls.getBets, bettingRecord(providers));
  serveReport(context, calls.getDepositRecord, depositRecord(providers));
  serveReport(context, calls.getWithdrawalRecord, withdrawalRecord);
  serveReport(context, calls.getProfit, profitRecord);
  context.serve(calls.getLifetime, ({ caller, services }) =>
    readLifetime(services.db, caller.memberId),
  );

  serveReport(context, inspectTransactions, {
    ...accountRecord,
    rows: ({ input }) => entriesOf(knownId(input.id, "member_not_found"), input),
  });
  serveReport(context, inspectBets, {
    ...bettingRecord(providers),
    rows: ({ input, language }) =>
      roundsOf(providers, knownId(input.id, "member_not_found"), input, language),
  });
  context.serve(getAudit, () => audit(context.inLane("unlimited").db));
};

export { audit } from "./audit/audit";
