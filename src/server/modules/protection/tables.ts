import type { Generated } from "kysely";
import type { Exclusion, LimitKind, LimitPeriod } from "../../../protocol/protection/calls";

declare module "../../db/schema" {
  interface Tables {
    limits: {
      member_id: string;
      kind: LimitKind;
      period: LimitPeriod;
      amount: number;
      looser_from: Date | null;
      looser_amount: number | null;
    };
    exclusions: { member_id: string; kind: Exclusion["kind"]; created_at: Date; ends_at: Date };
    reality_checks: {
      member_id: string;
      interval_minutes: number;
      started_at: Date | null;
      last_bet_at: Date | null;
      counted_from: Date | null;
      is_due: Generated<boolean>;
    };
  }
}
