import type { ColumnType, Generated } from "kysely";
import type { DepositStatus } from "../../../protocol/cashier/deposit-calls";
import type { PayoutKind } from "../../../protocol/cashier/payout-account-calls";
import type {
  PartStatus,
  StepKind,
  WithdrawalStatus,
} from "../../../protocol/cashier/withdrawal-calls";

declare module "../../db/schema" {
  interface Tables {
    deposits: {
      id: string;
      member_id: string;
      channel: string;
      amount: number;
      status: Generated<DepositStatus>;
      payment_url: string;
      created_at: Date;
      closed_at: Date | null;
      decided_at: Date | null;
      check_at: Date | null;
      returned: Generated<number>;
    };
    provider_orders: {
      id: string;
      provider: string;
      member_id: string;
      withdrawal_id: string | null;
      part_id: string | null;
      deposit_id: string | null;
      payment_id: string | null;
      amount: number;
      status: Generated<"sending" | "pending" | "paid" | "failed" | "reversed">;
      despite_lock: boolean;
      created_at: Date;
      check_at: Date | null;
    };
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
  }
}
