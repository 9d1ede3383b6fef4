import type { Goods, GoodsDraft } from "../../../../protocol/rewards/point-calls";
import { refusal } from "../../../../protocol/errors";
import type { LanguageCode } from "../../../../protocol/language/languages";
import { inLanguage } from "../../../../protocol/language/texts";
import { checkEnabledLimit } from "../../../db/enabled-limit";
import { knownId } from "../../../db/ids";
import type { Db } from "../../../db/schema";
import type { Tx } from "../../../services";

const MAX_ON_OFFER = 200;

export const allGoods = (db: Db) =>
  db
    .selectFrom("goods")
    .select(["id", "texts", "image_url as imageUrl", "points", "amount", "stock", "enabled"]);

export async function goodsOnOffer(db: Db, language: LanguageCode | undefined): Promise<Goods[]> {
  const rows = await allGoods(db)
    .where("enabled", "=", true)
    .orderBy("points")
    .orderBy("position")
    .execute();
  return rows.map(({ texts, enabled: _enabled, ...goods }) => ({
    ...goods,
    ...inLanguage(texts, language),
  }));
}

/** With an `id` it replaces those goods, and with none it adds them. */
export async function saveGoods(
  { db }: Tx,
  { id, texts, imageUrl, ...offer }: Omit<GoodsDraft, "stock"> & { id?: string; stock?: number },
): Promise<{ id: string }> {
  const row = { ...offer, texts: JSON.stringify(texts), image_url: imageUrl };
  const write =
    id === undefined
      ? db
          .insertInto("goods")
          .values({ stock: 0, ...row })
          .returning("id")
      : db
          .updateTable("goods")
          .set(row)
          .where("id", "=", knownId(id, "goods_not_found"))
          .returning("id");
  const saved = await write.executeTakeFirstOrThrow(() => refusal("goods_not_found"));
  await checkEnabledLimit(db, "goods", MAX_ON_OFFER, "too_many_goods");
  return saved;
}
