import * as z from "zod/mini";
import { defineEvent } from "../event";
import { count, id } from "../fields";
import { badgesSchema as badges } from "../live/member-state";
import { amount } from "../money/money";
import { bonusOutcome, rewardForm, rewardSource, rewardStatus } from "./prizes";

export const EARNING_EVENTS = [
  /**
   * A reward was granted, or changed its status. It raises a notice when it becomes `claimable`.
   */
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
  /** A bonus ended. `amount` is the bonus money that became cash or was removed. */
  defineEvent("bonus.ended", { id, outcome: bonusOutcome, amount }, { notice: true }),
  /** The member's status in a promotion changed. */
  defineEvent("promotion.updated", { id }, { notice: false }),
  /** The member reached a VIP rank. */
  defineEvent("vip.changed", { rank: count }, { notice: true }),
  /** The member's points changed. Points are not money, so it carries no wallet. */
  defineEvent(
    "points.changed",
    { reason: z.string(), change: z.int(), points: count },
    { notice: false },
  ),
];
