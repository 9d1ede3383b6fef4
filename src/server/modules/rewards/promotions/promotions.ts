import {
  MAX_PROMOTIONS,
  type Promotion,
  type PromotionDraft,
  type PromotionTerms,
} from "../../../../protocol/rewards/promotion-calls";
import { refusal } from "../../../../protocol/errors";
import type { LanguageCode } from "../../../../protocol/language/languages";
import { inLanguage } from "../../../../protocol/language/texts";
import { knownId } from "../../../db/ids";
import type { Db } from "../../../db/schema";
import type { Reading, Tx } from "../../../services";
import { DAY_MS } from "../../../periods";
import type { PromotionRow } from "../tables";

const LISTED_AFTER_END_MS = 7 * DAY_MS;

const enabled = (db: Db) => db.selectFrom("promotions").selectAll().where("enabled", "=", true);

export function phaseOf({ startsAt, endsAt }: PromotionDraft, now: Date): Promotion["status"] {
  if (startsAt && new Date(startsAt) > now) return "comingSoon";
  return endsAt && new Date(endsAt) <= now ? "close" : "join";
}

export function termsOf(draft: PromotionDraft): PromotionTerms {
  const { offer, wageringTimes, claimDays, holdHours } = draft;
  return { offer, wageringTimes, claimDays, holdHours };
}

export function toPromotion(row: PromotionRow, now: Date, language?: LanguageCode): Promotion {
  const { texts, enabled: _enabled, ...facts } = row.body;
  return { id: row.id, ...inLanguage(texts, language), ...facts, status: phaseOf(row.body, now) };
}

/** Newest first, and none while the module is off. */
export async function listedPromotions({ db, now, settings }: Reading): Promise<PromotionRow[]> {
  if (!settings.modules.promotions) return [];
  const weekAgo = new Date(now.getTime() - LISTED_AFTER_END_MS);
  const rows = await enabled(db).orderBy("position", "desc").execute();
  return rows.filter(({ body }) => phaseOf(body, weekAgo) !== "close");
}

export async function findOpenPromotion(reading: Reading, id: string): Promise<PromotionRow> {
  const promotion = await enabled(reading.db)
    .where("id", "=", knownId(id, "promotion_not_found"))
    .executeTakeFirstOrThrow(() => refusal("promotion_not_found"));
  if (phaseOf(promotion.body, reading.now) !== "join") throw refusal("promotion_not_open");
  return promotion;
}

/** Adds a promotion or, given an id, replaces that one. */
export async function savePromotion(
  tx: Tx,
  draft: PromotionDraft,
  id?: string,
): Promise<{ id: string }> {
  const { startsAt, endsAt } = draft;
  if (startsAt && endsAt && Date.parse(endsAt) <= Date.parse(startsAt))
    throw refusal("invalid_request", "endsAt: must be after startsAt");
  const others = (await enabled(tx.db).execute()).filter((other) => other.id !== id);
  if (draft.enabled && others.length >= MAX_PROMOTIONS) throw refusal("too_many_promotions");

  const columns = { body: JSON.stringify(draft), enabled: draft.enabled };
  if (id === undefined) {
    return tx.db
      .insertInto("promotions")
      .values({ ...columns, created_at: tx.now })
      .returning("id")
      .executeTakeFirstOrThrow();
  }
  return tx.db
    .updateTable("promotions")
    .set(columns)
    .where("id", "=", knownId(id, "promotion_not_found"))
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("promotion_not_found"));
}
