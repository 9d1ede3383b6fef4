import type { ColumnType, Generated } from "kysely";

/** The tables of operator accounts, their log, and what they publish. */
export interface OfficeTables {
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
  revisions: { content: string; revision: number; turned_at: Date | null };
  images: { id: string; media_type: string; content: Uint8Array };
}
