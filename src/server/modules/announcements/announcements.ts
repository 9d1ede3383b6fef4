import type { ResponseOf } from "../../../protocol/call";
import {
  type AnnouncementDraft,
  type getAnnouncements,
  MAX_ANNOUNCEMENTS,
} from "../../../protocol/calls/announcements";
import { refusal } from "../../../protocol/errors";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../../protocol/languages";
import { knownId } from "../../db/ids";
import type { Db } from "../../db/schema";
import type { Tx } from "../../services";

type Announcements = ResponseOf<typeof getAnnouncements>;

const published = (db: Db) => db.selectFrom("announcements").where("withdrawn_at", "is", null);

export async function publish(tx: Tx, draft: AnnouncementDraft): Promise<{ id: string }> {
  const others = await published(tx.db).select("id").execute();
  if (others.length >= MAX_ANNOUNCEMENTS) throw refusal("too_many_announcements");
  return tx.db
    .insertInto("announcements")
    .values({ body: JSON.stringify(draft), published_at: tx.now })
    .returning("id")
    .executeTakeFirstOrThrow();
}

export async function withdraw(tx: Tx, id: string): Promise<void> {
  await tx.db
    .updateTable("announcements")
    .set({ withdrawn_at: tx.now })
    .where("id", "=", knownId(id, "announcement_not_found"))
    .where("withdrawn_at", "is", null)
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("announcement_not_found"));
}

/** Each in the given language if it was written in it, and otherwise in English. */
export async function listAnnouncements(
  db: Db,
  language: LanguageCode = DEFAULT_LANGUAGE,
): Promise<Announcements> {
  const lists: Announcements = { banners: [], player: [], popup: [], promotion: [] };

  for (const { id, body, published_at } of await published(db)
    .selectAll()
    .orderBy("position")
    .execute()) {
    const wording = body.texts[language] ?? body.texts[DEFAULT_LANGUAGE];
    if (!wording) continue;
    const item = { id, ...wording, at: published_at.toISOString() };

    if (body.kind === "notice") lists.player.unshift(item);
    else if (body.kind === "popup") lists.popup.push({ ...item, execution: body.execution });
    else if (body.kind === "promotion")
      lists.promotion.unshift({ ...item, promotionType: body.promotionType, url: body.url });
    else lists.banners.push({ ...item, groupName: body.groupName, url: body.url, ...body.linkage });
  }
  return lists;
}
