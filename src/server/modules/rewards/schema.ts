import type { ColumnType, Generated, Selectable } from "kysely";
import type { PromotionDraft, PromotionTerms } from "../../../protocol/calls/promotions";
import type { Odds, RewardForm, RewardSource, RewardStatus } from "../../../protocol/prizes";
import type { Offer } from "../../../protocol/promotion-terms";
import type { Texts } from "../../../protocol/texts";

export interface RewardTables {
  rewards: {
    id: Generated<string>;
    position: Generated<number>;
    member_id: string;
    key: string;
    source: RewardSource;
    texts: ColumnType<Texts<{ title: string }> | null, string | null, never>;
    form: RewardForm;
    amount: number | null;
    odds: ColumnType<Odds | null, string | null, never>;
    wagering_times: number;
    status: RewardStatus;
    created_at: Date;
    opens_at: Date;
    expires_at: Date;
    claimed_at: Date | null;
    /** The deposit that earned it. */
    deposit: number | null;
  };
  cashback_mark: { until: Date };
  promotions: {
    id: Generated<string>;
    position: Generated<number>;
    body: ColumnType<PromotionDraft, string, string>;
    enabled: boolean;
    created_at: Date;
  };
  activities: {
    id: Generated<string>;
    position: Generated<number>;
    promotion_id: string;
    member_id: string;
    cycle: Date;
    kind: Offer["kind"];
    terms: ColumnType<PromotionTerms, string, never>;
    status: "joined" | "pending" | "rejected" | "approved";
    created_at: Date;
    ends_at: Date | null;
    proof: string | null;
    comment: string | null;
    upload_ids: Generated<string[]>;
    reason: string | null;
    reward_id: string | null;
  };
}

export type RewardRow = Selectable<RewardTables["rewards"]>;
export type PromotionRow = Selectable<RewardTables["promotions"]>;
export type ActivityRow = Selectable<RewardTables["activities"]>;
