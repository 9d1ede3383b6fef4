import type { ColumnType, Generated } from "kysely";
import type { BonusOutcome, WageringRules } from "../../../protocol/rewards/prizes";

declare module "../../db/schema" {
  interface Tables {
    bonuses: {
      id: string;
      position: Generated<number>;
      member_id: string;
      remark: string | null;
      required: number;
      wagered: Generated<number>;
      weights: ColumnType<Partial<WageringRules["weights"]>, string, never>;
      max_stake: number | null;
      claimed_at: Date;
      expires_at: Date | null;
      outcome: BonusOutcome | null;
      returned: Generated<number>;
    };
  }
}
