import * as calls from "../../../protocol/calls/contracts";
import { getContracts } from "../../../protocol/calls/live";
import * as salary from "../../../protocol/calls/salary";
import { contractKind } from "../../../protocol/member-state";
import { serveReport } from "../../reports/serve-report";
import type { Module, ModuleContext } from "../module";
import { readAccrual } from "./accrual";
import { endAsOperator, processContract, withdraw } from "./answers";
import { changeContracts, type ContractChanges, expireOffers } from "./contract-changes";
import { readContractPage, readContracts, readLastPeriod } from "./contracts";
import { makeOffers } from "./offers";
import { payStatements } from "./payments";
import { BUCKET_MS } from "./periods";
import { settlePeriods } from "./settlement";
import { readStatement, statementBetsReport, statementsReport } from "./statements";
import { momentOf, noteSeen } from "./team";

/** Timers may fire a little early. */
const MARGIN_MS = 20;

/** The jobs also run as each period ends, so that a payment follows its countdown at once. */
function settleOnTime(context: ModuleContext): void {
  const { jobs, clock } = context;
  let timer: NodeJS.Timeout | undefined;

  jobs.add("settle contracts", async () => {
    const leftMs = BUCKET_MS - (clock.now().getTime() % BUCKET_MS);
    clearTimeout(timer);
    timer = setTimeout(() => void jobs.runAll(), leftMs + MARGIN_MS).unref();
    await settlePeriods(context);
  });
  jobs.add("pay statements", () => payStatements(context));
}

export const contractsModule: Module = (context) => {
  const { serve, jobs, db, transact } = context;
  const change = <T>(work: (changes: ContractChanges) => Promise<T>): Promise<T> =>
    transact((tx) => changeContracts(tx, work));

  serve(calls.offerContract, ({ caller, input }) =>
    change((changes) => makeOffers(changes, caller.memberId, input)),
  );
  serve(calls.offerHouseContract, ({ input }) =>
    change((changes) => makeOffers(changes, null, input)),
  );
  serve(calls.withdrawOffer, ({ caller, input }) =>
    change((changes) => withdraw(changes, caller.memberId, input.id)),
  );
  serve(calls.endContract, ({ input }) => change((changes) => endAsOperator(changes, input.id)));
  for (const kind of contractKind.options) {
    serve(calls.PROCESS_CALLS[kind], ({ caller, input }) =>
      change((changes) => processContract(changes, caller.memberId, kind, input)),
    );
  }

  serve(getContracts, async ({ caller }) => {
    await noteSeen(db, caller.loginId);
    return readContracts(db, caller.memberId);
  });
  serve(calls.listContracts, ({ caller: { memberId }, input: { side, ...filters } }) =>
    readContractPage(db, { [side === "own" ? "downline_id" : "upline_id"]: memberId }, filters),
  );
  serve(calls.getLastPeriod, ({ caller, input }) =>
    readLastPeriod(momentOf(context), caller.memberId, input),
  );

  serve(salary.getAccrual, async ({ caller, input }) => ({
    accrual: await readAccrual(momentOf(context), caller.memberId, input.kind),
  }));
  serve(salary.getStatement, ({ caller, input }) => readStatement(db, caller.memberId, input.id));
  serveReport(context, salary.getStatements, statementsReport);
  serveReport(context, salary.getStatementBets, statementBetsReport);

  settleOnTime(context);
  jobs.add("expire offers", () => expireOffers(context));
};
