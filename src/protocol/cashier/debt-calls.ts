import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, id, paging, text, time } from "../fields";
import { total } from "../report";
import { OPERATOR } from "../roles";

export const debtCause = z.enum(["winReturn", "chargeback"]);

/** Lists what members still owe, oldest first. */
export const listDebts = defineCall({
  method: "GET",
  path: "/ops/debts",
  access: OPERATOR,
  permission: "readBooks",
  staleOn: ["queues"],
  request: z.object(paging(20, 100)),
  response: z.object({
    content: z.array(
      z.object({
        id,
        at: time,
        memberId: id,
        username: z.string(),
        cause: debtCause,
        remark: z.nullable(z.string()),
        amount: total,
        owed: total,
        /** The member's own money, from which it can be collected. */
        cash: total,
      }),
    ),
    totalPages: count,
  }),
});

const deciding = {
  method: "POST",
  access: OPERATOR,
  response: z.object({ id, owed: total }),
} as const;

/** Collects as much of a debt as the member's own money covers. */
export const collectDebt = defineCall({
  ...deciding,
  path: "/ops/debts/:id/collect",
  permission: "moveMoney",
  request: z.object({ id }),
});

/** Writes a debt off. */
export const forgiveDebt = defineCall({
  ...deciding,
  path: "/ops/debts/:id/forgive",
  permission: "moveMoney",
  request: z.object({ id, reason: text(200) }),
});
