import * as calls from "../../../protocol/agents/salary-calls";
import { refusal } from "../../../protocol/errors";
import { contractKind, type ContractKind } from "../../../protocol/live/member-state";
import type { RowOf } from "../../../protocol/report";
import { answer, type Asked } from "../mock-answer";
import { byDay, having, rangeOf, reportOf, sum, sums } from "./paging";
import { accrualOf, statementsOf } from "./salary";
import { teamBetsOf } from "./team-answers";

function accrued({ account, state }: Asked<unknown>, kind: ContractKind) {
  return kind === "realtime" ? state.topics.team.data.salary : accrualOf(account(), state, kind);
}

function statementOf({ account, state, request: { id } }: Asked<{ id: string }>): calls.Statement {
  const [statement] = having(statementsOf(account(), state), { id });
  if (!statement) throw refusal("statement_not_found");
  return statement;
}

type Row = RowOf<typeof calls.getStatements>;

function foldDays(rows: readonly Row[]): Row[] {
  return byDay(rows).flatMap(({ things }) =>
    contractKind.options.flatMap((kind) => {
      const own = having(things, { kind });
      return own.slice(0, 1).map((first) => ({
        ...first,
        ...sums(own, "statements", "amount", "validBet", "netLoss", "gross"),
        periodEnd: (own.at(-1) ?? first).periodEnd,
        activeMembers: Math.max(...own.map(({ activeMembers }) => activeMembers)),
      }));
    }),
  );
}

export const SALARY_ANSWERS = [
  answer(calls.getAccrual, (asked) => ({ accrual: accrued(asked, asked.request.kind) })),
  answer(calls.getEarningKinds, (asked) => ({
    kinds: contractKind.options.filter((kind) => accrued(asked, kind)),
  })),
  answer(calls.getStatements, ({ account, state, request }) => {
    const each = having(statementsOf(account(), state), { kind: request.kind }).map((one) => ({
      ...one,
      at: one.periodStart,
      statements: 1,
    }));
    const { from, to } = rangeOf(request).days;
    return reportOf(request.fold && from !== to ? foldDays(each) : each, request, (rows) => {
      const paidAs = (kind?: ContractKind) => sum(having(rows, { kind }), ({ amount }) => amount);
      return {
        amount: paidAs(),
        realtime: paidAs("realtime"),
        hourly: paidAs("hourly"),
        daily: paidAs("daily"),
        dividend: paidAs("dividend"),
      };
    });
  }),
  answer(calls.getStatement, statementOf),
  answer(calls.getStatementBets, (asked) => {
    const { periodStart: from, periodEnd: to } = statementOf(asked);
    const bets = teamBetsOf(asked).map((bet) => ({ ...bet, counted: bet.stake }));
    return reportOf(bets, { ...asked.request, from, to }, (rows) => ({
      counted: sum(rows, ({ counted }) => counted),
    }));
  }),
];
