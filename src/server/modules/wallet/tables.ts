import type { ColumnType, Generated } from "kysely";
import type * as z from "zod/mini";
import type { debtCause } from "../../../protocol/cashier/debt-calls";
import type { BonusOutcome, WageringRules } from "../../../protocol/rewards/prizes";

declare module "../../db/schema" {
  interface Tables {
    debts: {
      id: string;
      member_id: string;
      cause: z.output<typeof debtCause>;
      remark: string | null;
      amount: number;
      owed: number;
      forgiven: number;
      is_told: boolean;
      created_at: Date;
    };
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
