import type { Generated } from "kysely";
import type { Exclusion, LimitKind, LimitPeriod } from "../../../protocol/protection/calls";
import type { CheckStatus, DocumentKind } from "../../../protocol/protection/identity-calls";

declare module "../../db/schema" {
  interface Tables {
    limits: {
      member_id: string;
      kind: LimitKind;
      period: LimitPeriod;
      set_by: "member" | "operator";
      amount: number;
      looser_from: Date | null;
      looser_amount: number | null;
    };
    limit_changes: Pick<Tables["limits"], "member_id" | "kind" | "period" | "set_by"> & {
      at: Date;
      before: number | null;
      after: number | null;
    };
    exclusions: { member_id: string; kind: Exclusion["kind"]; created_at: Date; ends_at: Date };
    identity_checks: {
      id: Generated<string>;
      position: Generated<number>;
      member_id: string;
      status: Generated<CheckStatus>;
      reason: string | null;
      name: string;
      birthday: string;
      /** Encrypted, as a document's `content` is. */
      number: string | null;
      digest: string;
      created_at: Date;
      decided_at: Date | null;
      ask_at: Date | null;
    };
    identity_documents: {
      id: Generated<string>;
      member_id: string;
      check_id: string | null;
      kind: DocumentKind;
      media_type: string;
      content: string;
      created_at: Date;
    };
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
