import type { ColumnType, Generated } from "kysely";
import type { AnnouncementDraft } from "../../../protocol/content/announcement-calls";
import type { ArticleTexts } from "../../../protocol/service/calls";
import type { Json } from "../../db/schema";

declare module "../../db/schema" {
  interface Tables {
    announcements: {
      id: Generated<string>;
      position: Generated<number>;
      body: Json<AnnouncementDraft>;
      published_at: Date;
      withdrawn_at: Date | null;
    };
    help_articles: {
      id: string;
      position: Generated<number>;
      texts: ColumnType<ArticleTexts, string, string>;
    };
  }
}
