import * as z from "zod/mini";
import { defineEvent } from "../event";
import { count, id } from "../fields";
import { badgesSchema as badges } from "../live/member-state";
import { amount } from "../money/money";
import { bonusOutcome, rewardForm, rewardSource, rewardStatus } from "./prizes";

export const EARNING_EVENTS = [
  defineEvent(
    "reward.updated",
    {
      id,
      status: rewardStatus,
      source: rewardSource,
      form: rewardForm,
      amount: z.optional(amount),
      badges,
    },
    { notice: ({ status }) => status === "claimable" },
  ),
  // `amount` is the bonus money that became cash or was removed.
  defineEvent("bonus.ended", { id, outcome: bonusOutcome, amount }, { notice: true }),
  defineEvent("promotion.updated", { id }, { notice: false }),
  defineEvent("vip.changed", { rank: count }, { notice: true }),
  // Points are not money, so this carries no wallet.
  defineEvent(
    "points.changed",
    { reason: z.string(), change: z.int(), points: count },
    { notice: false },
  ),
];
