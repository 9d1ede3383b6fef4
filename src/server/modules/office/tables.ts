import type { ColumnType, Generated } from "kysely";

declare module "../../db/schema" {
  interface Tables {
    operators: {
      id: Generated<string>;
      name: string;
      password_hash: string | null;
      totp_secret: string;
      totp_step: Generated<number>;
      setup_hash: string | null;
      setup_expires_at: Date | null;
      disabled: Generated<boolean>;
      created_at: Generated<Date>;
    };
    operator_logins: { token_hash: string; operator_id: string; expires_at: Date };
    operator_actions: {
      id: Generated<number>;
      at: Date;
      operator: string;
      address: string;
      call: string;
      input: ColumnType<unknown, string, never>;
    };
    operator_outcomes: { action_id: number; outcome: string; subject: string | null };
  }
}
