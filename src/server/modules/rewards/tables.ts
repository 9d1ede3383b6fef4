import type { ColumnType, Generated, Selectable } from "kysely";
import type { MissionDraft } from "../../../protocol/rewards/mission-calls";
import type { GoodsDraft, RedemptionStatus } from "../../../protocol/rewards/point-calls";
import type { PromotionDraft, PromotionTerms } from "../../../protocol/rewards/promotion-calls";
import type {
  Odds,
  RewardForm,
  RewardSource,
  RewardStatus,
} from "../../../protocol/rewards/prizes";
import type { Offer } from "../../../protocol/rewards/promotion-terms";
import type { Texts } from "../../../protocol/language/texts";
import type { Tables } from "../../db/schema";

declare module "../../db/schema" {
  interface Tables {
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
    point_progress: { member_id: string; stake: number; earned: number };
    goods: {
      id: Generated<string>;
      position: Generated<number>;
      texts: ColumnType<GoodsDraft["texts"], string, string>;
      image_url: string;
      points: number;
      amount: number;
      stock: number;
      enabled: boolean;
    };
    redemptions: {
      id: Generated<string>;
      position: Generated<number>;
      member_id: string;
      goods_id: string;
      names: ColumnType<Texts<string>, string, never>;
      quantity: number;
      points: number;
      amount: number;
      status: Generated<RedemptionStatus>;
      delivery: string | null;
      remark: string | null;
      created_at: Date;
    };
    point_conversions: { id: Generated<string>; member_id: string; points: number; amount: number };
    missions: {
      id: Generated<string>;
      position: Generated<number>;
      body: ColumnType<MissionDraft, string, string>;
      enabled: boolean;
    };
    mission_progress: {
      run: string;
      member_id: string;
      progress: number;
      reached_at: Date;
      ends_at: Date;
    };
  }
}

export type RewardRow = Selectable<Tables["rewards"]>;
export type PromotionRow = Selectable<Tables["promotions"]>;
export type ActivityRow = Selectable<Tables["activities"]>;
