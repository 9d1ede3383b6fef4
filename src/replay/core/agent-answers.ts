import { applyAsAgent } from "../../protocol/agents/affiliate-calls";
import * as contracts from "../../protocol/agents/contract-calls";
import * as salary from "../../protocol/agents/salary-calls";
import * as team from "../../protocol/agents/team-calls";
import { refusal } from "../../protocol/errors";
import type { Contract } from "../../protocol/live/member-state";
import { answer } from "./mock-answer";
import type { MockAccount } from "./mock-state";

const DAY_MS = 24 * 60 * 60_000;
const STATUS_AFTER = { accept: "accepted", reject: "rejected", terminate: "terminated" } as const;

/** An event names no terms, so every mock contract pays a flat 1%. */
function detailOf(contract: Contract, { info }: MockAccount): contracts.ContractDetail {
  const now = new Date().toISOString();
  return {
    ...contract,
    tiers: [{ minValidBet: 0, minActiveMembers: 0, ratePpm: 10_000 }],
    period: contract.kind === "dividend" ? "monthly" : contract.kind,
    singleBet: null,
    upline: null,
    downline: { id: info.id, name: info.account },
    createdAt: now,
    expiresAt: new Date(Date.now() + contracts.OFFER_DAYS * DAY_MS).toISOString(),
    startsAt: contract.status === "accepted" ? now : null,
    endsAt: null,
  };
}

/** The mock member has offers, contracts and the `team` topic, but no downlines and no history. */
export const AGENT_ANSWERS = [
  ...Object.values(contracts.PROCESS_CALLS).map((call) =>
    answer(call, ({ account, request: { contractId, action } }) => {
      const { log } = account();
      const contract = log.contracts.get(contractId);
      if (!contract) throw refusal("contract_not_found");
      if ((contract.status === "accepted") !== (action === "terminate"))
        throw refusal(action === "terminate" ? "contract_not_running" : "offer_answered");

      const status = STATUS_AFTER[action];
      log.append({ type: "contract.updated", data: { ...contract, status } });
      return { status };
    }),
  ),
  answer(contracts.listContracts, ({ account, request: { side, state, kind } }) => {
    const open = side === "own" && state !== "closed" ? [...account().log.contracts.values()] : [];
    const content = open
      .filter((contract) => (kind ?? contract.kind) === contract.kind)
      .map((contract) => detailOf(contract, account()));
    return { content, totalPages: Math.min(content.length, 1) };
  }),
  ...[contracts.offerContract, contracts.getLastPeriod, team.transferToDownline].map((call) =>
    answer(call, () => {
      throw refusal("not_your_downline");
    }),
  ),

  answer(salary.getAccrual, ({ state, request }) => ({
    accrual: request.kind === "realtime" ? state.topics.team.data.salary : null,
  })),

  answer(team.getAgentDesk, () => ({
    now: new Date().toISOString(),
    supportHours: null,
    transfers: true,
  })),
  answer(team.registerDownline, ({ request }) => ({ id: `id-of-${request.username}` })),

  answer(applyAsAgent, () => ({ id: "mock-application" })),
];
