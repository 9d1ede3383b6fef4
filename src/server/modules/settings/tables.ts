import type { Content } from "../../../protocol/content/revisions";

declare module "../../db/schema" {
  interface Tables {
    revisions: { content: Content; revision: number; turned_at: Date | null };
  }
}
