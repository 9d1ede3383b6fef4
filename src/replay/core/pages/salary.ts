import { ratesOf } from "../../../protocol/agents/contract-rules";
import { type Arithmetic, PPM } from "../../../protocol/agents/contract-terms";
import type { Statement } from "../../../protocol/agents/salary-calls";
import type { Accrual } from "../../../protocol/agents/team-topic";
import type { ContractKind } from "../../../protocol/live/member-state";
import type { MockAccount, MockState } from "../mock-state";
import { contractsOf, flatTerms, periodOf } from "./contracts";
import { having, sum } from "./paging";

const NOTHING_EARNED: Arithmetic = {
  ...{ validBet: 0, thinBet: 0, wonBet: 0, activeMembers: 0, wins: 0, bonuses: 0, salaries: 0 },
  ...{ hedged: 0, carriedIn: 0, netLoss: 0, tier: 0, gross: 0, allowed: 0, below: 0, amount: 0 },
};

const ownContracts = (account: MockAccount, kind?: ContractKind) =>
  having(contractsOf(account), { side: "own", kind }).filter(({ startsAt }) => startsAt);

/** One for each payment. Its play is what the `team` topic showed, or else what its rate implies. */
export function statementsOf(account: MockAccount, { team }: MockState): Statement[] {
  const contracts = ownContracts(account);
  return account.log.logged("salary.settled").map(({ seq, at, data, details }) => {
    const { statementId: id = `statement-${seq}`, kind, periodStart, periodEnd, amount } = data;
    const { tiers, period, singleBet } = having(contracts, { kind }).at(-1) ?? flatTerms(kind);
    const played = Math.round((amount * PPM) / (ratesOf(tiers[0]).loss || PPM));
    const { validBet = played, activeMembers = Math.sign(amount) } = details;
    const shown = team.accruals.get(Date.parse(periodStart));
    return {
      ...{ ...NOTHING_EARNED, tiers, period, singleBet, validBet, activeMembers },
      ...{ gross: amount, allowed: amount, netLoss: kind === "dividend" ? played : 0 },
      ...(shown?.kind === kind && shown.amount === amount && shown),
      ...{ id, kind, periodStart, periodEnd, amount, paidAt: amount > 0 ? at : null, shares: [] },
    };
  });
}

/** The present period of a kind that the member holds, or has been paid for with no word of a contract. */
export function accrualOf(
  account: MockAccount,
  state: MockState,
  kind: ContractKind,
): Accrual | null {
  const nowMs = Date.now();
  const contracts = ownContracts(account, kind);
  const contract = contracts.find(({ endsAt }) => !endsAt || Date.parse(endsAt) > nowMs);
  const paid = having(statementsOf(account, state), { kind });
  const last = paid.at(-1);
  if (!contract && (contracts.length > 0 || !last)) return null;

  const { tiers, period, singleBet } = contract ?? flatTerms(kind);
  const { startsAt = null } = contract ?? {};
  const isWaiting = !last && startsAt !== null && Date.parse(startsAt) > nowMs;
  const today = Date.parse(periodOf("daily", nowMs).periodStart);
  const hasFloor = tiers[0] && tiers[0].minValidBet + tiers[0].minActiveMembers > 0;
  return {
    ...{ ...NOTHING_EARNED, kind, tiers, period, singleBet, ...periodOf(period, nowMs) },
    tier: isWaiting || hasFloor ? null : 0,
    startsAt: isWaiting ? startsAt : null,
    earners: [],
    paidToday: sum(paid, ({ periodStart, amount }) => Date.parse(periodStart) >= today && amount),
    last: last ? { id: last.id, amount: last.amount, periodEnd: last.periodEnd } : null,
  };
}
