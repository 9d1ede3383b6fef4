import { type RawBuilder, sql } from "kysely";
import type { Member } from "./members";

/** Gives away neither the middle of a name nor its length. */
export function maskName(username: string): string {
  return `${username.slice(0, username.length < 6 ? 1 : 2)}***${username.slice(-1)}`;
}

/** A nickname begins as the username, which signs in and may be a phone number. That stays masked. */
export function publicName({ username, nickname }: Pick<Member, "username" | "nickname">): string {
  return nickname.toLowerCase() === username.toLowerCase() ? maskName(username) : nickname;
}

/** The same within a query, for its members' table of this name. */
export function publicNameOf(table: string): RawBuilder<string> {
  const [username, nickname] = [sql.ref(`${table}.username`), sql.ref(`${table}.nickname`)];
  return sql`case when lower(${nickname}) <> lower(${username}) then ${nickname}
    else left(${username}, 1 + (length(${username}) >= 6)::int) || '***' || right(${username}, 1) end`;
}
