import { type Selectable, sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../../protocol/call";
import type { redeemGoods } from "../../../../protocol/rewards/point-calls";
import { refusal } from "../../../../protocol/errors";
import { inLanguage } from "../../../../protocol/language/texts";
import { knownId } from "../../../db/ids";
import type { Tables } from "../../../db/schema";
import { lockMember } from "../../../ledger/member-lock";
import { movePoints } from "../../../ledger/points";
import { cashOf, HOUSE, transfer } from "../../../ledger/transfer";
import type { Tx } from "../../../services";
import { translatorFor } from "../../../translate";
import { checkUnlocked, getMember } from "../../identity";
import { postMessage } from "../../messages";
import { checkNoDebt } from "../../wallet";
import { admitToRewards } from "../claims/grant";
import { allGoods } from "./goods";

type Redemption = Selectable<Tables["redemptions"]>;
type OrderState = ResponseOf<typeof redeemGoods>;

/** Takes the stock, the points and the money, or gives all three back. */
async function exchange(tx: Tx, order: Redemption, way: "take" | "return"): Promise<void> {
  const { id, member_id: memberId, goods_id, quantity, points, amount } = order;
  const sign = way === "take" ? -1 : 1;
  const remark = inLanguage(order.names, (await getMember(tx.db, memberId)).language);

  await tx.db
    .updateTable("goods")
    .set({ stock: sql`stock + ${sign * quantity}` })
    .where("id", "=", goods_id)
    .execute();
  await movePoints(tx, {
    reason: way === "take" ? "redeemed" : "returned",
    cause: id,
    remark,
    memberId,
    change: sign * points,
  });
  if (amount === 0) return;

  const [reason, from, to] =
    way === "take"
      ? (["mallPayment", cashOf(memberId), HOUSE.mall] as const)
      : (["mallRefund", HOUSE.mall, cashOf(memberId)] as const);
  await transfer(tx, { key: `${reason}:${id}`, reason, remark, amount, from, to });
}

/** The goods' row stays locked until commit, so the last piece goes to one member. */
export async function redeem(
  tx: Tx,
  memberId: string,
  { goodsId, quantity, price, delivery = "" }: RequestOf<typeof redeemGoods>,
): Promise<OrderState> {
  await admitToRewards(tx, memberId);
  const { texts, points, amount, stock } = await allGoods(tx.db)
    .where("id", "=", knownId(goodsId, "goods_not_found"))
    .where("enabled", "=", true)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => refusal("goods_not_found"));

  if (price && (price.points !== points || price.amount !== amount)) throw refusal("price_changed");
  if (amount > 0) await checkNoDebt(tx.db, memberId);
  if (stock < quantity) throw refusal("out_of_stock", `Only ${stock} are in stock.`);

  const names = Object.entries(texts).map(([language, { name }]) => [language, name]);
  const order = await tx.db
    .insertInto("redemptions")
    .values({
      member_id: memberId,
      goods_id: goodsId,
      names: JSON.stringify(Object.fromEntries(names)),
      quantity,
      points: points * quantity,
      amount: amount * quantity,
      delivery: delivery || null,
      created_at: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await exchange(tx, order, "take");
  return { id: order.id, status: order.status };
}

export async function decide(
  tx: Tx,
  id: string,
  status: "approved" | "rejected",
  remark = "",
): Promise<OrderState> {
  const { member_id: memberId } = await tx.db
    .selectFrom("redemptions")
    .select("member_id")
    .where("id", "=", knownId(id, "redemption_not_found"))
    .executeTakeFirstOrThrow(() => refusal("redemption_not_found"));

  await lockMember(tx, memberId);
  const order = await tx.db
    .updateTable("redemptions")
    .set({ status, remark: remark || null })
    .where("id", "=", id)
    .where("status", "=", "pending")
    .returningAll()
    .executeTakeFirstOrThrow(() => refusal("redemption_decided"));
  if (status === "rejected") await exchange(tx, order, "return");
  else await checkUnlocked(tx.db, memberId);

  const { language } = await getMember(tx.db, memberId);
  const t = translatorFor(language);
  await postMessage(tx, {
    memberId,
    title: t(`points.letters.${status}.title`),
    content: t(`points.letters.${status}.content`, {
      name: inLanguage(order.names, language),
      remark,
    }).trim(),
  });
  return { id, status };
}
