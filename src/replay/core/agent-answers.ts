import { applyAsAgent } from "../../protocol/agents/affiliate-calls";
import * as contracts from "../../protocol/agents/contract-calls";
import * as team from "../../protocol/agents/team-calls";
import { refusal } from "../../protocol/errors";
import type { Contract } from "../../protocol/live/member-state";
import { answer } from "./mock-answer";
import { contractsOf } from "./pages/contracts";
import { having, pageOf } from "./pages/paging";

const STATUS_AFTER = { accept: "accepted", reject: "rejected", terminate: "terminated" } as const;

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
  answer(contracts.listContracts, ({ account, request: { side, state, kind, ...paging } }) => {
    const isOpen = ({ status }: Contract) => status === "pending" || status === "accepted";
    const found = having(contractsOf(account()), { side, kind }).filter(
      (contract) => !state || isOpen(contract) === (state === "open"),
    );
    return pageOf(found.reverse(), paging);
  }),
  ...[contracts.offerContract, contracts.getLastPeriod, team.transferToDownline].map((call) =>
    answer(call, () => {
      throw refusal("not_your_downline");
    }),
  ),

  answer(team.getAgentDesk, () => ({
    now: new Date().toISOString(),
    supportHours: null,
    transfers: true,
  })),

  answer(applyAsAgent, () => ({ id: "mock-application" })),
];
