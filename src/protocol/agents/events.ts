import * as z from "zod/mini";
import { defineEvent } from "../event";
import { id, time } from "../fields";
import {
  badgesSchema as badges,
  contractKind,
  contractSchema,
  walletSchema as wallet,
} from "../live/member-state";
import { amount } from "../money/money";

/** `role` is `upline` on the copy that goes to the agent who made the offer, which has the holder's `name`. */
const contract = {
  ...contractSchema.shape,
  role: z.optional(z.enum(["downline", "upline"])),
  name: z.optional(z.string()),
  badges: z.optional(badges),
};

export const AGENT_EVENTS = [
  /** A contract was offered. The upline gets a copy with `role: "upline"`. */
  defineEvent("contract.requested", contract, { notice: true }),
  /** A contract or an offer changed its status. */
  defineEvent("contract.updated", contract, { notice: true }),
  /** The member's role changed, as when they become an agent. */
  defineEvent("role.changed", { role: z.optional(z.string()) }, { notice: true }),
  /**
   * A salary or a dividend was paid. It raises a notice unless the amount is 0. The page shows the
   * notices of one kind as one, and they can be muted.
   */
  defineEvent(
    "salary.settled",
    {
      statementId: z.optional(id),
      kind: contractKind,
      periodStart: time,
      periodEnd: time,
      amount,
      wallet,
    },
    { notice: (paid) => paid.amount > 0 },
  ),
];
