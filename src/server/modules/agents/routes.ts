import * as calls from "../../../protocol/calls/team";
import { getTeam } from "../../../protocol/calls/topics";
import { readWallet } from "../../ledger/snapshot";
import { serveReport } from "../../reports/serve-report";
import type { Module } from "../module";
import { checkPaymentPassword } from "../security/payment-password";
import { transferBetween } from "../wallet/member-transfers";
import { applicationsModule } from "./applications";
import { branchesReport, readTree } from "./branches";
import { contractsModule } from "./contract-routes";
import { getDirectDownline, getDownline, readNames } from "./downlines";
import { addDownline, makeAgent } from "./recruiting";
import { momentOf, readTeam } from "./team";
import { teamBetsReport, teamTransactionsReport } from "./team-records";
import { downlinesReport, teamDaysReport } from "./team-reports";

export const agentsModule: Module = (context) => {
  const { serve, topics, db, clock, installation } = context;
  contractsModule(context);
  applicationsModule(context);

  topics.define("team", (agentId) => readTeam(context, agentId));
  serve(getTeam, ({ caller }) => topics.value("team", caller.memberId));
  serve(calls.getAgentDesk, () => ({
    now: clock.now().toISOString(),
    supportHours: installation.settings.agentSupportHours,
    transfers: installation.settings.memberTransfers,
  }));

  serve(calls.getTree, ({ caller, input }) => readTree(momentOf(context), caller.memberId, input));
  serveReport(context, calls.getDownlines, downlinesReport(clock));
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
    await getDownline(momentOf(context), memberId, downlineId);
    await checkPaymentPassword(context, memberId, paymentPassword);
    const [recipient] = await readNames(db, [downlineId]);
    return commit(async (tx) => {
      await transferBetween(tx, { ...input, fromId: memberId, toId: downlineId });
      return { name: recipient?.name ?? "", amount, wallet: await readWallet(tx.db, memberId) };
    });
  });
};
