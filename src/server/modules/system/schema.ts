import type { ColumnType, Generated } from "kysely";
import type { ArticleTexts } from "../../../protocol/calls/system";

/** The tables that only this module queries. */
export type SystemTables = {
  help_articles: {
    id: string;
    position: Generated<number>;
    texts: ColumnType<ArticleTexts, string, string>;
  };
  login_tickets: { ticket_hash: string; login_id: string; expires_at: Date };
};
