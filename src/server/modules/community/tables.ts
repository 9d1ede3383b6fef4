import type { Generated } from "kysely";
import type { Avatar } from "../../../protocol/accounts/avatars";
import type { Feedback, QuestionType } from "../../../protocol/community/feedback-calls";

declare module "../../db/schema" {
  interface Tables {
    chat_room: { head: number };
    chat_lines: {
      id: Generated<string>;
      position: number;
      seq: number;
      member_id: string;
      name: string;
      icon: Avatar | null;
      text: string;
      typed: string | null;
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
  }
}
