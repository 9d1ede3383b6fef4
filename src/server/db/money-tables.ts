import type { ColumnType, Generated } from "kysely";
import type { PayoutKind } from "../../protocol/calls/payout-accounts";
import type { Exclusion, LimitKind, LimitPeriod } from "../../protocol/calls/protection";
import type { PartStatus, StepKind, WithdrawalStatus } from "../../protocol/calls/withdrawals";

/** The tables of payments, withdrawals, uploads and player protection. */
export interface MoneyTables {
  payment_reports: {
    position: Generated<number>;
    order_id: string;
    deposit_id: string;
    payment_id: string | null;
    amount: number;
  };
  payout_accounts: {
    id: Generated<string>;
    member_id: string;
    kind: PayoutKind;
    provider: string;
    /** Encrypted. */
    number: string;
    last_digits: string;
    number_digest: string;
    payee_name: string;
    created_at: Date;
    removed_at: Date | null;
  };
  withdrawals: {
    id: Generated<string>;
    member_id: string;
    payout_account_id: string;
    amount: number;
    held: number;
    status: WithdrawalStatus;
    created_at: Date;
    updated_at: Date;
  };
  withdrawal_parts: {
    id: Generated<string>;
    position: Generated<number>;
    withdrawal_id: string;
    amount: number;
    status: PartStatus;
    confirm_by: Date;
    dispute_by: Date | null;
    proof_ids: ColumnType<string[], never, string>;
  };
  withdrawal_steps: {
    withdrawal_id: string;
    position: Generated<number>;
    kind: StepKind;
    amount: number;
    note: string | null;
    at: Date;
  };
  uploads: {
    id: Generated<string>;
    member_id: string;
    media_type: string;
    content: Uint8Array;
    attached: Generated<boolean>;
    created_at: Date;
  };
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
