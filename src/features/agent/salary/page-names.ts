import type { ContractKind } from "../../../protocol/live/member-state";

export const SALARY_PAGE_NAMES: Record<ContractKind, string> = {
  realtime: "agentRealTimeSalary",
  hourly: "agentHourlySalary",
  daily: "agentDailySalary",
  dividend: "agentDividend",
};
