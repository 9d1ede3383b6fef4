import { type Activity, type Team, TEAM_ACTIVITY_LIMIT } from "../../../protocol/agents/team-topic";
import { contractKind } from "../../../protocol/live/member-state";
import type { MockAccount, MockState } from "../mock-state";
import { contractsOf, periodOf } from "./contracts";
import { having, sum } from "./paging";
import { accrualOf, statementsOf } from "./salary";

const MAX_STAND_INS = 20;

export const standIn = (number: number): string => `member${number}`;

/** What the `team` topic has told of. If the scenario has no such line, the play that its payments imply. */
export function activityOf(account: MockAccount, state: MockState): Activity[] {
  if (state.team.isScripted) return [...state.team.activity.values()];
  const statements = statementsOf(account, state);
  // The longer periods are paid for the same play.
  const shortest = contractKind.options.find((kind) => statements.some((one) => one.kind === kind));

  return having(statements, { kind: shortest }).flatMap((statement) => {
    const { id, periodStart: at, validBet, netLoss, activeMembers } = statement;
    const length = Math.min(activeMembers, MAX_STAND_INS);
    return Array.from({ length }, (_, index) => {
      const share = (whole: number) =>
        Math.floor(whole / length) + (index === 0 ? whole % length : 0);
      const [amount, payout] = [share(validBet), share(Math.max(0, validBet - netLoss))];
      return {
        id: `${id}-${index}`,
        kind: "bet",
        username: standIn(index + 1),
        amount,
        payout,
        at,
      };
    });
  });
}

export function moneyOf(activity: readonly Activity[]) {
  const validBet = sum(activity, ({ kind, amount }) => kind === "bet" && amount);
  const wins = sum(activity, ({ payout = 0 }) => payout);
  const deposits = sum(activity, ({ kind, amount }) => kind === "deposit" && amount);
  return { deposits, withdrawals: 0, validBet, wins, bonuses: 0, profit: wins - validBet };
}

export const playersIn = (activity: readonly Activity[]): number =>
  new Set(having(activity, { kind: "bet" }).map(({ username }) => username)).size;

/** Everyone whom the log, the topic or a call has named, with the time when they first did. */
export function namesOf(account: MockAccount, state: MockState): Map<string, string> {
  const sent = having(contractsOf(account), { side: "sent" });
  const names = new Map(state.team.names);
  const meet = (name: string, at: string) => names.has(name) || names.set(name, at);
  for (const { downline, createdAt } of sent) meet(downline.name, createdAt);
  for (const { username, at } of activityOf(account, state)) meet(username, at);
  return names;
}

/** The `team` topic: what the scenario has given of it, and the rest as the log implies. */
export function teamOf(account: MockAccount, state: MockState): Team {
  const { isScripted, isSalaryScripted } = state.team;
  const given = state.topics.team.data;
  const salary = isSalaryScripted ? given.salary : accrualOf(account, state, "realtime");
  if (isScripted) return { ...given, salary };

  const all = activityOf(account, state);
  const dayStart = Date.parse(periodOf("daily", Date.now()).periodStart);
  const today = all.filter(({ at }) => Date.parse(at) >= dayStart);
  const { deposits, validBet, profit } = moneyOf(today);
  return {
    ...given,
    salary,
    size: namesOf(account, state).size,
    today: { deposits, validBet, profit, activeMembers: playersIn(today), newMembers: 0 },
    activity: all.slice(-TEAM_ACTIVITY_LIMIT).reverse(),
  };
}
