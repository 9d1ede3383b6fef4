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
  defineEvent("contract.requested", contract, { notice: true }),
  defineEvent("contract.updated", contract, { notice: true }),
  defineEvent("role.changed", { role: z.optional(z.string()) }, { notice: true }),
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
