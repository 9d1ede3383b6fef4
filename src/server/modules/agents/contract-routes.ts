import * as calls from "../../../protocol/agents/contract-calls";
import { getContracts } from "../../../protocol/live/calls";
import * as salary from "../../../protocol/agents/salary-calls";
import { contractKind } from "../../../protocol/live/member-state";
import { EVERY_MS } from "../../jobs/jobs";
import type { Module } from "../../module";
import { BUCKET_MS } from "../../periods";
import { serveReport } from "../../reports/serve-report";
import { readingOf, type Services } from "../../services";
import { readAccrual } from "./accrual";
import { endAsOperator, processContract, withdraw } from "./answers";
import { changeContracts, type ContractChanges, expireOffers } from "./contract-changes";
import { readContractPage, readContracts, readLastPeriod } from "./contracts";
import { traceEarnings } from "./insights/tracing";
import { inForceAt } from "./reckoning";
import { makeOffers } from "./offers";
import { payStatements } from "./payments";
import { settlePeriods } from "./settlement";
import { readStatement, statementBetsReport, statementDays, statementsReport } from "./statements";
import { noteSeen } from "./team";

/** Timers may fire a little early. */
const MARGIN_MS = 20;

/** Statements that wait are paid even if a period cannot be closed. */
async function settleAndPay(services: Services): Promise<void> {
  await settlePeriods(services).finally(() => payStatements(services));
  services.wakeups.send(new Set(["job:trace earnings"]));
}

export const contractsModule: Module = (context) => {
  const { serve, jobs, db, clock, transact } = context;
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
  serve(calls.getLastPeriod, ({ caller, input, services }) =>
    readLastPeriod(readingOf(services), caller.memberId, input),
  );

  serve(salary.getAccrual, async ({ caller, input, services }) => ({
    accrual: await readAccrual(readingOf(services), caller.memberId, input.kind),
  }));
  serve(salary.getEarningKinds, async ({ caller }) => {
    const own = inForceAt(db, context.clock.now()).where("downline_id", "=", caller.memberId);
    return { kinds: (await own.execute()).map(({ kind }) => kind) };
  });
  serve(salary.getStatement, ({ caller, input }) => readStatement(db, caller.memberId, input.id));
  serveReport(context, salary.getStatements, statementsReport);
  serveReport(context, salary.getStatementBets, statementBetsReport, statementDays);

  // It also runs as each period ends, so that a payment follows its countdown at once.
  let periodEndMs = 0;
  jobs.add(
    "settle contracts",
    (services) => {
      periodEndMs = (Math.floor(clock.now().getTime() / BUCKET_MS) + 1) * BUCKET_MS;
      return settleAndPay(services);
    },
    () => Math.min(EVERY_MS, Math.max(0, periodEndMs + MARGIN_MS - clock.now().getTime())),
  );
  jobs.add("trace earnings", traceEarnings);
  jobs.add("expire offers", expireOffers);
};
