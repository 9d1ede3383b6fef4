import * as calls from "../../../protocol/calls/office";
import { knownId } from "../../db/ids";
import { readShared } from "../../installation";
import { serveReport } from "../../reports/serve-report";
import { readContractPage } from "../agents/contracts";
import { creditReviewed, pageOfDeposits, rejectReviewed } from "../cashier/deposit-review";
import type { Module } from "../module";
import { accountRecord, entriesOf } from "../records/account-record";
import { bettingRecord, roundsOf } from "../records/betting-record";
import { readEdges } from "./edges";
import { readMember, searchMembers, setLock } from "./members";
import { countQueues } from "./queues";

/** What the back office reads and decides, besides the operator's calls of each domain. */
export const officeModule: Module = (context) => {
  const { serve, db, clock, installation } = context;
  const moment = () => ({ db, now: clock.now(), settings: installation.settings });

  serve(calls.getSettings, async () => (await readShared(db)).settings);
  serve(calls.getQueues, () => countQueues(db, clock.now()));

  serve(calls.listDeposits, ({ input }) => pageOfDeposits(db, input));
  serve(calls.approveDeposit, ({ input, commit }) => commit((tx) => creditReviewed(tx, input)));
  serve(calls.rejectDeposit, ({ input, commit }) => commit((tx) => rejectReviewed(tx, input)));

  serve(calls.listMembers, ({ input }) => searchMembers(moment(), input));
  serve(calls.inspectMember, ({ input }) => readMember(moment(), input.id));
  serve(calls.lockAccount, ({ input, commit }) =>
    commit((tx) => setLock(tx, input.id, input.reason).then(() => ({}))),
  );
  serve(calls.unlockAccount, ({ input, commit }) =>
    commit((tx) => setLock(tx, input.id, null).then(() => ({}))),
  );
  serveReport(context, calls.inspectTransactions, {
    ...accountRecord,
    rows: ({ input }) => entriesOf(knownId(input.id, "member_not_found"), input),
  });
  serveReport(context, calls.inspectBets, {
    ...bettingRecord,
    rows: ({ input, language }) => roundsOf(knownId(input.id, "member_not_found"), input, language),
  });

  serve(calls.listHouseContracts, ({ input: { downlineId, ...filters } }) => {
    const downline = downlineId && { downline_id: knownId(downlineId, "member_not_found") };
    return readContractPage(db, { upline_id: null, ...downline }, filters);
  });
  serve(calls.getEdges, () => readEdges(db, installation.settings));
};
