import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { between, count, id, optionalText, paging, prose, text, time } from "../fields";
import { readerLanguage } from "../language/languages";
import { amount, amountBetween } from "../money/money";
import { defineReport, total } from "../report";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { picturePath } from "../service/addresses";
import { textsOf } from "../language/texts";
import { givenPaymentPassword } from "../cashier/payout-account-calls";

/** The most points in one price, conversion or adjustment. */
export const MAX_POINTS = 1_000_000_000;
export const MAX_QUANTITY = 99;
export const MAX_DELIVERY_LENGTH = 300;

const points = between(1, MAX_POINTS);

export const POINT_REASONS = ["earned", "redeemed", "returned", "converted", "adjusted"] as const;
export type PointReason = (typeof POINT_REASONS)[number];

export const REDEMPTION_STATUSES = ["pending", "approved", "rejected"] as const;
export type RedemptionStatus = (typeof REDEMPTION_STATUSES)[number];
const status = z.enum(REDEMPTION_STATUSES);

const MEMBERS = { access: REAL_ACCOUNTS, module: "points" } as const;
const SPENDING = { ...MEMBERS, method: "POST", keyed: true, sealed: true, rateLimit: 60 } as const;

/**
 * Gives the member's points, which never expire. `progress` is the valid bet that has yet to make a
 * whole point.
 */
export const getPoints = defineCall({
  ...MEMBERS,
  method: "GET",
  path: "/wps/relay/MCS2_getPointBalance",
  staleOn: ["points.changed"],
  request: nothing,
  response: z.object({ points: count, progress: count }),
});

/** Gives the three settings for points. */
export const getPointRules = defineCall({
  ...MEMBERS,
  method: "GET",
  path: "/wps/relay/MCS2_getPointConfig",
  content: "settings",
  request: nothing,
  response: z.object({
    betPerPoint: z.nullable(amount),
    pointValue: z.nullable(amount),
    minConvertPoints: count,
  }),
});
export type PointRules = z.output<typeof getPointRules.response>;

const wording = z.object({ name: text(80), description: prose(2_000) });

/** One piece costs both its `points` and its `amount` of money. */
const offer = {
  imageUrl: picturePath,
  points,
  amount: z._default(amountBetween(0, 1_000_000_000), 0),
  stock: between(0, 1_000_000),
};

const goods = z.object({ id, ...wording.shape, ...offer });
export type Goods = z.output<typeof goods>;

/** Lists the goods in the points mall, cheapest first. An excluded member is offered none. */
export const getGoods = defineCall({
  ...MEMBERS,
  method: "GET",
  path: "/wps/relay/MCS2_getPointReward",
  content: "goods",
  staleOn: ["points.changed", "protection.changed"],
  request: z.object({ language: readerLanguage }),
  response: z.object({ list: z.array(goods) }),
});

/**
 * Orders goods. It takes the points, any cash price and the stock at once, and the order is
 * `pending` until an operator decides. A refusal moves nothing. With `price`, the price of one
 * piece as it was shown, it is refused if that has changed.
 */
export const redeemGoods = defineCall({
  ...SPENDING,
  path: "/wps/relay/passwordCheck/MCS2_redeemPointReward",
  changes: ["queues"],
  request: z.object({
    goodsId: id,
    quantity: z._default(between(1, MAX_QUANTITY), 1),
    price: z.optional(z.object({ points, amount })),
    delivery: optionalText(MAX_DELIVERY_LENGTH),
    paymentPassword: givenPaymentPassword,
  }),
  response: z.object({ id, status }),
});

/**
 * Converts points to cash. The money needs no wagering, and counts as a bonus in dividends. With
 * `pointValue`, as it was shown, it is refused if that has changed.
 */
export const convertPoints = defineCall({
  ...SPENDING,
  path: "/wps/relay/passwordCheck/MCS2_convertPoint",
  request: z.object({
    points,
    pointValue: z.optional(amount),
    paymentPassword: givenPaymentPassword,
  }),
  response: z.object({ points, amount }),
});

/** `points` and `amount` are for the whole quantity. `remark` is the operator's. */
const redemption = {
  name: z.string(),
  quantity: count,
  points: total,
  amount,
  status,
  delivery: z.nullable(z.string()),
  remark: z.nullable(z.string()),
};

/** Lists the member's orders of goods. */
export const getRedemptions = defineReport({
  ...MEMBERS,
  path: "/wps/relay/MCS2_getRedeemPointList",
  staleOn: ["points.changed", "message.received"],
  filters: { status: z.optional(status), language: readerLanguage },
  row: redemption,
  sorts: ["points"],
  totals: { points: total, amount: total },
});

/** Lists each change to the member's points. */
export const getPointEntries = defineReport({
  ...MEMBERS,
  path: "/wps/relay/ODSFE2_MemTransDet",
  staleOn: ["points.changed"],
  filters: { type: z.optional(z.enum(POINT_REASONS)) },
  row: {
    type: z.enum(POINT_REASONS),
    remark: z.nullable(z.string()),
    change: total,
    pointsAfter: total,
  },
  sorts: ["change"],
  totals: { pointsIn: total, pointsOut: total },
});

const draft = z.object({
  texts: textsOf(wording),
  ...offer,
  enabled: z._default(z.boolean(), true),
});
export type GoodsDraft = z.output<typeof draft>;

/** Lists all goods. */
export const listGoods = defineCall({
  method: "GET",
  path: "/ops/goods",
  access: OPERATOR,
  permission: "basic",
  request: nothing,
  response: z.object({ content: z.array(z.extend(draft, { id })) }),
});

/**
 * Adds goods to the points mall. One piece costs both its `points` and its `amount` of cash. At
 * most 200 can be enabled.
 */
export const createGoods = defineCall({
  method: "POST",
  path: "/ops/goods",
  access: OPERATOR,
  permission: "manage",
  content: "goods",
  request: draft,
  response: z.object({ id }),
});

/**
 * Replaces goods. `stock` is what is left from now on. Leave it out to keep it, so that rewording
 * goods undoes no sale.
 */
export const replaceGoods = defineCall({
  method: "PUT",
  path: "/ops/goods/:id",
  access: OPERATOR,
  permission: "manage",
  content: "goods",
  request: z.extend(draft, { id, stock: z.optional(offer.stock) }),
  response: z.object({ id }),
});

/** Lists orders of goods, oldest first. */
export const listRedemptions = defineCall({
  method: "GET",
  path: "/ops/redemptions",
  access: OPERATOR,
  permission: "readBooks",
  personal: true,
  staleOn: ["queues"],
  request: z.object({ status: z.optional(status), ...paging(20, 100) }),
  response: z.object({
    content: z.array(
      z.object({
        id,
        at: time,
        memberId: id,
        username: z.string(),
        lockReason: z.nullable(z.string()),
        ...redemption,
      }),
    ),
    totalPages: count,
  }),
});

const DECISION = { method: "POST", access: OPERATOR, response: z.object({ id, status }) } as const;

/**
 * Approves an order of goods. Sending them is the operator's own work. `remark` reaches the member
 * in a message, and can be a voucher's code or a tracking number.
 */
export const approveRedemption = defineCall({
  ...DECISION,
  path: "/ops/redemptions/:id/approve",
  permission: "moveMoney",
  request: z.object({ id, remark: optionalText(200) }),
});

/** Rejects an order of goods, and gives back the points, the money and the stock. */
export const rejectRedemption = defineCall({
  ...DECISION,
  path: "/ops/redemptions/:id/reject",
  permission: "moveMoney",
  request: z.object({ id, reason: text(200) }),
});

/** Gives a member points, or with a negative number takes them away. */
export const adjustPoints = defineCall({
  method: "POST",
  path: "/ops/point-adjustments",
  access: OPERATOR,
  permission: "moveMoney",
  keyed: true,
  request: z.object({
    memberId: id,
    points: between(-MAX_POINTS, MAX_POINTS).check(
      z.refine((value) => value !== 0, "must not be zero"),
    ),
    reason: text(200),
  }),
  response: z.object({ points: count }),
});
