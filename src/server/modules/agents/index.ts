import * as calls from "../../../protocol/agents/team-calls";
import { getTeam } from "../../../protocol/live/topic-calls";
import { readWallet } from "../../ledger/snapshot";
import type { Module } from "../../module";
import { serveReport } from "../../reports/serve-report";
import { readingOf } from "../../services";
import { transferBetween } from "../cashier";
import { checkPaymentPassword } from "../identity";
import { applicationsModule } from "./applications";
import { branchesReport, readTree } from "./branches";
import { contractsModule } from "./contract-routes";
import { getDirectDownline, getDownline, readNames } from "./downlines";
import { insightsModule } from "./insights/routes";
import { addDownline, makeAgent } from "./recruiting";
import { readTeam } from "./team";
import { teamBetsReport, teamTransactionsReport } from "./team-records";
import { downlinesReport, teamDaysReport } from "./team-reports";

export const agentsModule: Module = (context) => {
  const { serve, topics, db, clock, installation } = context;
  contractsModule(context);
  applicationsModule(context);
  insightsModule(context);

  topics.define("team", (agentId) => readTeam(context.inLane("teams"), agentId));
  serve(getTeam, ({ caller }) => topics.value("team", caller.memberId));
  serve(calls.getAgentDesk, () => ({
    now: clock.now().toISOString(),
    supportHours: installation.settings.agentSupportHours,
    transfers: installation.settings.memberTransfers,
  }));

  serve(calls.getTree, ({ caller, input, services }) =>
    readTree(readingOf(services), caller.memberId, input),
  );
  serveReport(context, calls.getDownlines, downlinesReport);
  serveReport(context, calls.getBranches, branchesReport);
  serveReport(context, calls.getTeamDays, teamDaysReport);
  serveReport(context, calls.getTeamBets, teamBetsReport);
  serveReport(context, calls.getTeamTransactions, teamTransactionsReport);

  serve(calls.registerDownline, ({ caller, input }) =>
    addDownline(context, caller.memberId, input),
  );
  serve(calls.promoteDownline, ({ caller, input, commit }) =>
    commit(async (tx) => {
      await makeAgent(tx, (await getDirectDownline(tx, caller.memberId, input.id)).id);
      return {};
    }),
  );
  serve(calls.transferToDownline, async ({ caller: { memberId }, input, commit }) => {
    const { downlineId, amount, paymentPassword } = input;
    await getDownline(readingOf(context), memberId, downlineId);
    await checkPaymentPassword(context, memberId, paymentPassword);
    const [recipient] = await readNames(db, [downlineId]);
    return commit(async (tx) => {
      await transferBetween(tx, { ...input, fromId: memberId, toId: downlineId });
      return { name: recipient?.name ?? "", amount, wallet: await readWallet(tx.db, memberId) };
    });
  });
};

export { processContract } from "./answers";
export { decide, openApplications } from "./applications";
export { changeContracts } from "./contract-changes";
export { readContractPage } from "./contracts";
export { makeOffers } from "./offers";
export { payStatement, unpaidStatements } from "./payments";
export { settlePeriods } from "./settlement";
