import { type RawBuilder, sql } from "kysely";
import { matchForm } from "../../../../protocol/typed-text";
import type { Db } from "../../../db/schema";

/** Holds for a game that has this in one of its names, or in its vendor's. */
export function isNamed(typed: string): RawBuilder<boolean> {
  const wanted = matchForm(typed);
  return wanted ? sql`strpos(search_text, ${wanted}) > 0` : sql`strpos(games.name, ${typed}) > 0`;
}

/** Brings what searches read up to date, after a change of games or of how text is matched. */
export async function indexGames(db: Db): Promise<void> {
  const games = await db
    .selectFrom("games")
    .innerJoin("vendors", "vendors.code", "games.vendor")
    .select(["node_id", "games.name", "names", "vendors.name as vendorName", "search_text"])
    .execute();
  const changed = games.flatMap(({ node_id, name, names, vendorName, search_text }) => {
    const text = [name, ...Object.values(names), vendorName].map(matchForm).join("\n");
    return text === search_text ? [] : [[node_id, text] as const];
  });
  if (changed.length === 0) return;
  await sql`update games set search_text = value
    from json_each_text(${JSON.stringify(Object.fromEntries(changed))}::text::json)
    where node_id = key`.execute(db);
}
