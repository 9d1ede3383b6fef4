import type { Content } from "../../../protocol/content";

declare module "../../db/schema" {
  interface Tables {
    revisions: { content: Content; revision: number; turned_at: Date | null };
  }
}
