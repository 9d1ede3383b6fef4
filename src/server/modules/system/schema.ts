import type { ColumnType, Generated, Kysely } from "kysely";
import type { ArticleTexts } from "../../../protocol/calls/system";
import type { Db, Tables } from "../../db/schema";

interface SystemTables {
  help_articles: {
    id: string;
    position: Generated<number>;
    texts: ColumnType<ArticleTexts, string, string>;
  };
  login_tickets: { ticket_hash: string; login_id: string; expires_at: Date };
}

/** The same database, with the tables that only this module queries. */
export function systemDb(db: Db): Kysely<Tables & SystemTables> {
  return db.withTables<Pick<SystemTables, keyof SystemTables>>();
}
