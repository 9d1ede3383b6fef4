import * as calls from "../../../protocol/office/calls";
import type { Hint } from "../../cluster/wakeups";
import { knownId } from "../../db/ids";
import { readShared } from "../../installation";
import type { Module } from "../../module";
import { readingOf } from "../../services";
import { readContractPage } from "../agents";
import { creditReviewed, pageOfDeposits, rejectReviewed } from "../cashier";
import { readEdges } from "./edges";
import { readMember, searchMembers, setLock } from "./members";
import { operatorsModule } from "./operators/routes";
import { oversightModule } from "./oversight/routes";
import { countQueues } from "./queues";

/** What the back office reads and decides, besides the operator's calls of each domain. */
export const officeModule: Module = (context) => {
  const { serve, db, installation, wakeups } = context;
  operatorsModule(context);
  oversightModule(context);

  serve(calls.getSettings, async () => (await readShared(db)).settings);
  serve(calls.getQueues, () => countQueues(readingOf(context)));

  serve(calls.listDeposits, ({ input }) => pageOfDeposits(context, input));
  serve(calls.approveDeposit, ({ input, commit }) => commit((tx) => creditReviewed(tx, input)));
  serve(calls.rejectDeposit, ({ input, commit }) => commit((tx) => rejectReviewed(tx, input)));

  serve(calls.listMembers, ({ input, services }) => searchMembers(readingOf(services), input));
  serve(calls.inspectMember, ({ input }) => {
    // Said first, so that nothing changes unannounced between the reading and this.
    wakeups.send(new Set<Hint>([`inspect:${knownId(input.id, "member_not_found")}`]));
    return readMember(readingOf(context), input.id);
  });
  serve(calls.lockAccount, ({ input, commit }) =>
    commit((tx) => setLock(tx, input.id, input.reason).then(() => ({}))),
  );
  serve(calls.unlockAccount, ({ input, commit }) =>
    commit((tx) => setLock(tx, input.id, null).then(() => ({}))),
  );

  serve(calls.listHouseContracts, ({ input: { downlineId, ...filters } }) => {
    const downline = downlineId && { downline_id: knownId(downlineId, "member_not_found") };
    return readContractPage(db, { upline_id: null, ...downline }, filters);
  });
  serve(calls.getEdges, () => readEdges(db, installation.settings));
};

export { findOperator } from "./operators/accounts";
export { act } from "./oversight/act";
export { operatorWith, startOperatorLogin } from "./operators/logins";
export { type OperatorTask, runOperatorTask, type TaskOutcome } from "./operators/tasks";
