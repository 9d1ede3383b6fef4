import type { Generated } from "kysely";

declare module "../../db/schema" {
  interface Tables {
    messages: {
      id: Generated<string>;
      position: Generated<number>;
      member_id: string;
      title: string;
      content: string;
      created_at: Date;
      read_at: Date | null;
    };
  }
}
