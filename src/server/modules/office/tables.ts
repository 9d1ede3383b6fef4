import type { ColumnType, Generated } from "kysely";
import type { OperatorRole } from "../../../protocol/office/permissions";
import type { KeyUse } from "../../http/idempotency";

declare module "../../db/schema" {
  interface Tables {
    operators: {
      id: Generated<string>;
      name: string;
      role: Generated<OperatorRole>;
      password_hash: string | null;
      totp_secret: string;
      totp_step: Generated<number>;
      setup_hash: string | null;
      setup_expires_at: Date | null;
      disabled: Generated<boolean>;
      created_at: Generated<Date>;
    };
    operator_logins: {
      token_hash: string;
      operator_id: string;
      expires_at: Date;
      active_at: Generated<Date>;
    };
    operator_actions: {
      id: Generated<number>;
      at: Date;
      operator: string;
      address: string;
      call: string;
      input: ColumnType<unknown, string, never>;
      member_id: string | null;
      amount: number | null;
    };
    operator_outcomes: {
      action_id: number;
      outcome: string;
      subject: string | null;
      before: ColumnType<unknown, string | undefined, never>;
      after: ColumnType<unknown, string | undefined, never>;
    };
    approvals: {
      id: Generated<string>;
      at: Date;
      operator: string;
      member_id: string;
      kind: "grant" | "payout";
      amount: number;
      call: string;
      input: ColumnType<object, string, never>;
      key_use: ColumnType<KeyUse | null, string | undefined, never>;
      status: "alone" | "waiting" | "approved" | "rejected";
    };
  }
}
