import type { Generated } from "kysely";

declare module "../../db/schema" {
  interface Tables {
    uploads: {
      id: Generated<string>;
      member_id: string;
      media_type: string;
      content: Uint8Array;
      attached: Generated<boolean>;
      created_at: Date;
    };
    images: { id: string; media_type: string; content: Uint8Array };
  }
}
