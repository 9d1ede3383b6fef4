import type { Generated, Selectable } from "kysely";
import type { PushChoices, PushKind } from "../../../protocol/push/calls";
import type { Tables } from "../../db/schema";

declare module "../../db/schema" {
  interface Tables {
    push_subscriptions: {
      id: string;
      member_id: string;
      login_id: string;
      secret: string;
      p256dh: string;
      kinds: PushKind[];
      salary: PushChoices["salary"];
      amounts: boolean;
      saved_at: Generated<Date>;
      seq: number;
      digest_seq: number;
      digest_at: Date | null;
      not_before: Date | null;
      failures: Generated<number>;
    };
    pages_in_view: { member_id: string; page_id: string; until: Date };
  }
}

export type Subscription = Selectable<Tables["push_subscriptions"]>;
