import * as z from "zod/mini";
import { confirmation } from "../accounts/security-calls";
import { defineCall, nothing } from "../call";
import { count, id, text } from "../fields";
import { answersWithFile } from "../file-call";
import { amount } from "../money/money";
import { defineReport } from "../report";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { getProtection, limitName } from "./calls";

/** Lists each limit that came into force in the last ten years. Null means no limit. */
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

/** Lists each of a member's limits that came into force in the last ten years. */
export const inspectLimitHistory = defineCall({
  ...getLimitHistory,
  ...inspecting,
  path: "/ops/members/:id/limit-history",
  request: z.extend(getLimitHistory.request, { id }),
});

/** Gives a member's limits, exclusion and reality check. */
export const inspectProtection = defineCall({
  ...getProtection,
  ...inspecting,
  path: "/ops/members/:id/limits",
  request: z.object({ id }),
});

/**
 * Sets the operator's limit on a member, at once. A null `amount` lifts it. It applies beside the
 * member's own limit, so the stricter one decides, and neither side can lift the other's.
 */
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

/**
 * Gives one JSON file of the member's details, sessions, limits, payments, ledger entries, rounds,
 * rewards and messages. It has no password, picture, ID number, whole account number or operator's
 * note.
 */
export const exportOwnData = defineCall({
  ...guarded,
  ...answersWithFile,
  path: "/wps/v2/member/data",
  heavy: true,
});

/**
 * Closes the account: its sessions end, and it stays locked until an operator unlocks it. Nothing
 * is erased.
 *
 * It is refused while a deposit, withdrawal, round or debt is open (`account_busy`), or while there
 * is enough to withdraw (`account_has_money`). A smaller balance, and an agent's later pay, stay
 * owed. A closed account takes no transfer, and a late payment to it goes to review.
 */
export const closeAccount = defineCall({
  ...guarded,
  path: "/wps/v2/member/close",
  response: nothing,
});
