import * as calls from "../../../protocol/agents/insight-calls";
import type { Statement } from "../../../protocol/agents/salary-calls";
import type { ReportRequest } from "../../../protocol/report";
import { DEFAULT_SETTINGS } from "../../../protocol/settings";
import { DAY_MS, type Period } from "../../../server/periods";
import { comparisonOf, stepsOf } from "../../../server/reports/comparison";
import { answer, type Asked } from "../mock-answer";
import { idOfName } from "./contracts";
import { byDay, groupBy, having, rangeOf, reportOf, sum, sums } from "./paging";
import { statementsOf } from "./salary";
import { downlinesOf, isTop, teamBetsOf } from "./team-answers";

const { timeZone } = DEFAULT_SETTINGS;

/** With no name, the part that nobody's play accounts for. */
interface Share {
  readonly name: string | null;
  readonly amount: number;
  readonly isDividend: boolean;
}

const amountOf = (all: readonly { amount: number }[]): number => sum(all, ({ amount }) => amount);
const byName = (shares: readonly Share[]) => groupBy(shares, ({ name }) => name);

function paidIn({ account, state }: Asked<unknown>, { start, end }: Period): Statement[] {
  return statementsOf(account(), state).filter(
    ({ periodStart }) => Date.parse(periodStart) >= +start && Date.parse(periodStart) < +end,
  );
}

/** Divides each statement among its period's bets, by their stakes. */
function sharesOf(asked: Asked<unknown>, statements: readonly Statement[]): Share[] {
  const all = teamBetsOf(asked).map((bet) => ({ ...bet, atMs: Date.parse(bet.at) }));
  return statements.flatMap(({ kind, periodStart, periodEnd, amount }): Share[] => {
    const [startMs, endMs] = [Date.parse(periodStart), Date.parse(periodEnd)];
    const bets = all.filter(({ atMs, stake }) => stake > 0 && atMs >= startMs && atMs < endMs);
    const isDividend = kind === "dividend";
    if (bets.length === 0) return [{ name: null, amount, isDividend }];

    const whole = sum(bets, ({ stake }) => stake);
    const upTo = (staked: number): number => Math.round(amount * (staked / whole));
    let staked = 0;
    return bets.map(({ name, stake }) => {
      staked += stake;
      return { name, amount: upTo(staked) - upTo(staked - stake), isDividend };
    });
  });
}

/** The salaries of a range, and those of the range before it up to the same time of day. */
function compared(asked: Asked<ReportRequest>) {
  const { present, earlier, back } = comparisonOf(rangeOf(asked.request), timeZone);
  const salariesIn = (range: Period) =>
    paidIn(asked, range).filter(({ kind }) => kind !== "dividend");
  const untilMs = +back(new Date());
  const before = salariesIn(earlier).filter(({ periodEnd }) => Date.parse(periodEnd) <= untilMs);
  return { present, back, now: salariesIn(present), before };
}

const endedIn = (statements: readonly Statement[], start: Date, end: Date): number =>
  sum(statements, ({ periodEnd, amount }) => {
    const endMs = Date.parse(periodEnd);
    return endMs > +start && endMs <= +end && amount;
  });

export function earningsOf(asked: Asked<ReportRequest>) {
  const range = rangeOf(asked.request);
  const shares = sharesOf(asked, paidIn(asked, range));
  const { id, account } = asked.account().info;
  return [...byName(shares)].map(([name, own]) => {
    const [earned, dividend] = [amountOf(own), amountOf(having(own, { isDividend: true }))];
    return {
      ...(name === null ? { id, name: account } : { id: idOfName(name), name }),
      ...{ at: range.start.toISOString(), isRest: name === null, hasTeam: false },
      ...{ earned, dividend, salary: earned - dividend },
    };
  });
}

export const INSIGHT_ANSWERS = [
  answer(calls.getEarnings, (asked) => {
    const all = isTop(asked) ? earningsOf(asked) : [];
    all.sort((one, other) => one.earned - other.earned);
    return reportOf(all, asked.request, (rows) => sums(rows, "salary", "dividend", "earned"));
  }),
  answer(calls.getSalarySteps, (asked) => {
    const { present, back, now, before } = compared(asked);
    const steps = stepsOf(present, new Date(), timeZone).map(({ start, end }) => {
      const [paid, was] = [endedIn(now, start, end), endedIn(before, back(start), back(end))];
      const at = start.toISOString();
      return { id: at, at, end: end.toISOString(), paid, before: was, difference: paid - was };
    });
    return reportOf(steps, asked.request, (rows) => sums(rows, "paid", "before", "difference"));
  }),
  // An event says what was paid and not why. So with pay in both ranges, volume is the only cause.
  answer(calls.getSalaryCauses, (asked) => {
    const { present, now, before } = compared(asked);
    const lost = sharesOf(asked, before).map((share) => ({ ...share, amount: -share.amount }));
    const shares = [...sharesOf(asked, now), ...lost];
    const cause: calls.SalaryCause = before.length > 0 ? "volume" : "contract";
    const branches = cause === "volume" ? byName(shares) : new Map([[null, shares]]);
    const parts = [...branches].map(([branch, own]) => ({
      ...{ id: branch ?? cause, at: present.start.toISOString(), cause, branch },
      amount: amountOf(own),
    }));
    parts.sort((one, other) => Math.abs(one.amount) - Math.abs(other.amount));
    const changed = parts.filter(({ amount }) => amount !== 0);
    return reportOf(changed, asked.request, (rows) => ({
      ...{ volume: 0, tier: 0, rate: 0, contract: 0, agents: 0, upline: 0, rounding: 0 },
      ...{ [cause]: amountOf(rows), difference: amountOf(rows) },
    }));
  }),
  answer(calls.getQuietPlayers, (asked) => {
    const { group, days } = asked.request;
    const bets = groupBy(teamBetsOf(asked), ({ name }) => name);
    const quiet = downlinesOf(asked, asked.request).flatMap((member) => {
      const activeMs = Date.parse(member.activeAt);
      const usual = (bets.get(member.name) ?? []).filter(
        ({ at }) => Date.parse(at) > activeMs - calls.USUAL_PLAY_DAYS * DAY_MS,
      );
      const lastBetAt = usual.at(-1)?.at ?? null;
      if (activeMs >= Date.now() - days * DAY_MS || (group === "never") !== !lastBetAt) return [];
      const usualBet = sum(usual, ({ stake }) => stake);
      return { ...member, lastBetAt, usualBet, daysPlayed: byDay(usual).length };
    });
    quiet.sort((one, other) => one.usualBet - other.usualBet);
    return reportOf(quiet, asked.request, (rows) => ({
      members: rows.length,
      ...sums(rows, "usualBet"),
    }));
  }),
];
