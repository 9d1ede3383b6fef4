import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import {
  type AnnouncementDraft,
  type getAnnouncements,
  type listDrafts,
  MAX_ANNOUNCEMENTS,
  type moveBanner,
  type replaceAnnouncement,
} from "../../../protocol/content/announcement-calls";
import { refusal } from "../../../protocol/errors";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../../protocol/language/languages";
import { knownId } from "../../db/ids";
import { readPage } from "../../db/paging";
import type { Db } from "../../db/schema";
import type { Tx } from "../../services";
import { gamesWhere } from "../catalogue";

type Announcements = ResponseOf<typeof getAnnouncements>;

const published = (db: Db) => db.selectFrom("announcements").where("withdrawn_at", "is", null);

const place = sql<string>`body ->> 'groupName'`;

/** The columns of a draft, if there is room for it beside the others that are up. */
async function columnsOf(tx: Tx, { enabled = true, ...body }: AnnouncementDraft, id?: string) {
  const others = (await published(tx.db).select("id").execute()).filter((one) => one.id !== id);
  if (enabled && others.length >= MAX_ANNOUNCEMENTS) throw refusal("too_many_announcements");
  if (enabled && body.kind === "banner" && body.linkage.linkageType === "GAME") {
    const game = gamesWhere(tx.db, { nodeId: body.linkage.link });
    await game.executeTakeFirstOrThrow(() =>
      refusal("game_not_found", "linkage.link: must be the nodeId of a game that is on offer"),
    );
  }
  return { body: JSON.stringify(body), withdrawn_at: enabled ? null : tx.now };
}

export async function publish(tx: Tx, draft: AnnouncementDraft): Promise<{ id: string }> {
  return tx.db
    .insertInto("announcements")
    .values({ ...(await columnsOf(tx, draft)), published_at: tx.now })
    .returning("id")
    .executeTakeFirstOrThrow();
}

export async function replace(
  tx: Tx,
  { id, ...draft }: RequestOf<typeof replaceAnnouncement>,
): Promise<{ id: string }> {
  return tx.db
    .updateTable("announcements")
    .set(await columnsOf(tx, draft, id))
    .where("id", "=", knownId(id, "announcement_not_found"))
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("announcement_not_found"));
}

export async function pageOfDrafts(
  db: Db,
  { kind, order, ...page }: RequestOf<typeof listDrafts>,
): Promise<ResponseOf<typeof listDrafts>> {
  const all = db
    .selectFrom("announcements")
    .selectAll()
    .orderBy(sql`withdrawn_at is not null`)
    .$if(order === "byPlace", (drafts) => drafts.orderBy(place).orderBy("position"))
    .orderBy("position", "desc");
  const { rows, totalPages } = await readPage(
    kind ? all.where(sql`body ->> 'kind'`, "=", kind) : all,
    page,
  );
  const content = rows.map(({ id, body, published_at, withdrawn_at }) => ({
    ...body,
    id,
    at: published_at.toISOString(),
    enabled: withdrawn_at === null,
  }));
  return { content, totalPages };
}

export async function move(
  tx: Tx,
  { id, direction }: RequestOf<typeof moveBanner>,
): Promise<{ moved: boolean }> {
  // Locked in an order that no move changes, and sorted once they are read as they now stand.
  const banners = await published(tx.db)
    .select(["id", "position", place.as("place")])
    .where(place, "is not", null)
    .orderBy("id")
    .forUpdate()
    .execute();
  const own = banners.find((banner) => banner.id === id);
  if (!own) throw refusal("announcement_not_found");

  const row = banners
    .filter((banner) => banner.place === own.place)
    .sort((a, b) => a.position - b.position);
  const other = row[row.indexOf(own) + (direction === "up" ? -1 : 1)];
  if (!other) return { moved: false };

  await tx.db
    .updateTable("announcements")
    .set({ position: sql`${own.position + other.position} - position` })
    .where("id", "in", [own.id, other.id])
    .execute();
  return { moved: true };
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
