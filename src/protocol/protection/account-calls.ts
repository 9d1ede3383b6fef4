import * as z from "zod/mini";
import { confirmation } from "../accounts/security-calls";
import { defineCall, nothing } from "../call";
import { count, id, text } from "../fields";
import { answersWithFile } from "../file-call";
import { amount } from "../money/money";
import { defineReport } from "../report";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { getProtection, limitName } from "./calls";

/** Each amount that came into force. Null stands for no limit. */
export const getLimitHistory = defineReport({
  path: "/wps/v2/records/limits",
  access: REAL_ACCOUNTS,
  staleOn: ["protection.changed"],
  filters: {},
  row: {
    ...limitName,
    setBy: z.enum(["member", "operator"]),
    before: z.nullable(amount),
    after: z.nullable(amount),
  },
  sorts: [],
  totals: { changes: count },
});

const inspecting = { access: OPERATOR, permission: "readMembers", staleOn: ["inspected"] } as const;

export const inspectLimitHistory = defineCall({
  ...getLimitHistory,
  ...inspecting,
  path: "/ops/members/:id/limit-history",
  request: z.extend(getLimitHistory.request, { id }),
});

export const inspectProtection = defineCall({
  ...getProtection,
  ...inspecting,
  path: "/ops/members/:id/limits",
  request: z.object({ id }),
});

/** It holds at once, and leaves the member's own limit alone. A null `amount` lifts it. */
export const imposeLimit = defineCall({
  method: "PUT",
  path: "/ops/members/:id/limits",
  access: OPERATOR,
  permission: "helpMembers",
  request: z.object({ id, ...limitName, amount: z.nullable(amount), reason: text(200) }),
  response: nothing,
});

const guarded = {
  method: "POST",
  access: REAL_ACCOUNTS,
  sealed: true,
  rateLimit: 10,
  request: confirmation,
} as const;

/** What is kept about the member, as one JSON file. */
export const exportOwnData = defineCall({
  ...guarded,
  ...answersWithFile,
  path: "/wps/v2/member/data",
  heavy: true,
});

/** Ends every login, for good unless an operator unlocks the account. Its records stay. */
export const closeAccount = defineCall({
  ...guarded,
  path: "/wps/v2/member/close",
  response: nothing,
});
