import type { ColumnType, Generated } from "kysely";
import type { Avatar } from "../../protocol/avatars";
import type { Feedback, QuestionType } from "../../protocol/calls/feedback";
import type { MissionDraft } from "../../protocol/calls/missions";
import type { GoodsDraft, RedemptionStatus } from "../../protocol/calls/points";
import type { Texts } from "../../protocol/texts";

/** The tables of chat, feedback, the points mall and missions. */
export interface CommunityTables {
  chat_room: { head: number };
  chat_lines: {
    id: Generated<string>;
    position: number;
    seq: number;
    member_id: string;
    name: string;
    icon: Avatar | null;
    text: string;
    removed: Generated<boolean>;
    at: Date;
  };
  chat_mutes: { member_id: string; until: Date | null; reason: string; created_at: Date };
  feedback: {
    id: Generated<string>;
    position: Generated<number>;
    member_id: string;
    question_type: QuestionType;
    content: string;
    status: Generated<Feedback["status"]>;
    answer: string | null;
    created_at: Date;
  };
  uncounted_rounds: { member_id: string; round_id: string };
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
