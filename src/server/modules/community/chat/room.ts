import { sql } from "kysely";
import {
  type ChatBatch,
  type ChatLine,
  resumeFrom,
  ROOM_SIZE,
} from "../../../../protocol/community/chat";
import type { Db } from "../../../db/schema";
import type { Services, Tx } from "../../../services";
import { sha256 } from "../../../tokens";
import { posesAsHouse } from "../../identity";

const RETENTION_MS = 30 * 24 * 60 * 60_000;

export const authorOf = (memberId: string): string => sha256(`chat:${memberId}`).slice(0, 16);

/** Numbers a change to the room, and holds others off until commit. Take a member's lock before it. */
export async function nextChange(tx: Tx): Promise<number> {
  const { head } = await tx.db
    .updateTable("chat_room")
    .set({ head: sql`head + 1` })
    .returning("head")
    .executeTakeFirstOrThrow();
  tx.wake("chat");
  return head;
}

/** One statement, so the lines are those of the head. */
export async function readRoom(
  db: Db,
  cursor: { readonly epoch?: string; readonly after: number },
): Promise<ChatBatch> {
  const shown = sql<ChatLine[]>`(
    select coalesce(json_agg(line order by position), '[]') from (
      select id, position, seq, member_id as author, name, icon,
        case when not removed then text end as text, iso_time(at) as at
      from chat_lines order by position desc limit ${ROOM_SIZE}
    ) line)`;
  const { brand, ...room } = await db
    .selectFrom(["chat_room", "installation"])
    .select(["epoch", "head", shown.as("lines")])
    .select(sql<string>`settings ->> 'brand'`.as("brand"))
    .executeTakeFirstOrThrow();

  const after = resumeFrom(cursor, room);
  const lines = room.lines
    .filter(({ seq }) => seq > after)
    .map((line) => {
      const author = authorOf(line.author);
      // A nickname may be older than the rule that refuses it, or than the brand.
      const name = posesAsHouse(line.name, brand) ? `***${author.slice(0, 4)}` : line.name;
      return { ...line, author, name };
    });
  return { ...room, after, lines };
}

/** Drops lines older than 30 days, but none that the room still shows. */
export async function pruneLines({ db, clock }: Services): Promise<void> {
  await sql`
    delete from chat_lines
    where at < ${new Date(clock.now().getTime() - RETENTION_MS)} and position <= (
      select position from chat_lines order by position desc limit 1 offset ${ROOM_SIZE}
    )`.execute(db);
}
