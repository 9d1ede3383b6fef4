import type { ColumnType, Generated, Selectable } from "kysely";
import type { Application } from "../../../protocol/agents/affiliate-calls";
import type {
  Arithmetic,
  PeriodLength,
  Terms,
  Tier,
} from "../../../protocol/agents/contract-terms";
import type { Contract, ContractKind } from "../../../protocol/live/member-state";
import type { Tables } from "../../db/schema";

declare module "../../db/schema" {
  interface Tables {
    contracts: Omit<Contract, "id"> & {
      id: Generated<string>;
      position: Generated<number>;
      /** Null for the house. */
      upline_id: string | null;
      downline_id: string;
      tiers: ColumnType<Tier[], string, never>;
      top_rate_ppm: number;
      period: PeriodLength;
      single_bet: number | null;
      created_at: Date;
      starts_at: Date | null;
      ends_at: Date | null;
    };
    statements: {
      id: Generated<string>;
      member_id: string;
      contract_id: string;
      kind: ContractKind;
      period_start: Date;
      period_end: Date;
      amount: number;
      arithmetic: ColumnType<Arithmetic, string, never>;
      shares: ColumnType<Record<string, number>, string, never>;
      paid_at: Date | null;
    };
    untraced_periods: {
      id: Generated<string>;
      kind: ContractKind;
      period_start: Date;
      period_end: Date;
      agent_ids: string[];
    };
    agent_applications: {
      id: Generated<string>;
      position: Generated<number>;
      member_id: string;
      plan: string;
      status: Generated<Application["status"]>;
      reason: string | null;
      created_at: Date;
    };
  }
}

export type ContractRow = Selectable<Tables["contracts"]>;

export function termsOf({ tiers, period, single_bet }: ContractRow): Terms & { tiers: Tier[] } {
  return { tiers, period, singleBet: single_bet };
}
