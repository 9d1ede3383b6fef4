import * as z from "zod/mini";
import { count, id, time } from "./fields";
import type { Snapshot } from "./live/socket";
import { badgesSchema, contractKind, contractSchema, walletSchema } from "./live/member-state";
import { amount, signedAmount } from "./money/money";
import { bonusOutcome, rewardForm, rewardSource, rewardStatus } from "./rewards/prizes";

export const withdrawalStatus = z.enum([
  "pending",
  "approved",
  "rejected",
  "paid",
  "received",
  "disputed",
]);

function event<const Type extends string, Shape extends z.core.$ZodShape>(type: Type, data: Shape) {
  return z.object({ seq: count, type: z.literal(type), at: time, data: z.object(data) });
}

const wallet = walletSchema;
const badges = badgesSchema;

/** `role` is `upline` on the copy that goes to the agent who made the offer. */
const contract = {
  ...contractSchema.shape,
  role: z.optional(z.enum(["downline", "upline"])),
  badges: z.optional(badges),
};

/** Every event of a member's log. `wallet` and `badges` are absolute state, never a difference. */
export const eventSchema = z.discriminatedUnion("type", [
  event("deposit.credited", { id, amount, wallet }),
  event("deposit.failed", { id, amount, expired: z.optional(z.boolean()) }),
  event("withdrawal.updated", {
    id,
    amount,
    status: withdrawalStatus,
    // What has just happened, and to how much of the amount.
    step: z.optional(z.object({ kind: z.string(), amount })),
    wallet,
  }),
  // Points are not money, so this carries no wallet.
  event("points.changed", { reason: z.string(), change: z.int(), points: count }),
  event("protection.changed", {}),
  event("wallet.changed", { reason: z.string(), amount: z.optional(signedAmount), wallet }),
  // `reports` names the event that this message only repeats in writing.
  event("message.received", { id, title: z.string(), reports: z.optional(z.string()), badges }),
  event("badges.changed", { badges }),
  event("reward.updated", {
    id,
    status: rewardStatus,
    source: rewardSource,
    form: rewardForm,
    amount: z.optional(amount),
    badges,
  }),
  // `amount` is the bonus money that became cash or was removed.
  event("bonus.ended", { id, outcome: bonusOutcome, amount }),
  event("promotion.updated", { id }),
  event("vip.changed", { rank: count }),
  event("contract.requested", contract),
  event("contract.updated", contract),
  event("role.changed", { role: z.optional(z.string()) }),
  event("salary.settled", {
    statementId: z.optional(id),
    kind: contractKind,
    periodStart: time,
    periodEnd: time,
    amount,
    wallet,
  }),
]);

export type LiveEvent = z.output<typeof eventSchema>;
export type EventType = LiveEvent["type"];
export type EventOf<Type extends EventType> = Extract<LiveEvent, { type: Type }>;

/** An event as its author writes it. The log adds `seq`, `at`, `wallet` and `badges`. */
export type EventDraft<Type extends EventType = EventType> = {
  [T in Type]: { type: T; data: Omit<EventOf<T>["data"], "wallet" | "badges"> };
}[Type];

/** The event types that always carry a wallet. */
export type WalletEventType = Extract<LiveEvent, { data: { wallet: unknown } }>["type"];

/** The events after which a member's rewards, rank or promotions may have changed. */
export const REWARD_EVENTS: readonly EventType[] = [
  "reward.updated",
  "bonus.ended",
  "promotion.updated",
  "vip.changed",
  "protection.changed",
];

export function isEvent<Type extends EventType>(...types: readonly Type[]) {
  return (candidate: LiveEvent): candidate is EventOf<Type> =>
    types.includes(candidate.type as Type);
}

export type Carried = Partial<Pick<Snapshot, "wallet" | "badges">>;

/** The last sound wallet and badges among events of any type, even one that is yet to be invented. */
export function carriedBy(events: readonly unknown[]): Carried {
  const carried: Carried = {};
  for (const candidate of events.toReversed()) {
    const { data } = candidate as { data?: Record<string, unknown> | null };
    if (data?.wallet) carried.wallet ??= wallet.safeParse(data.wallet).data;
    if (data?.badges) carried.badges ??= badges.safeParse(data.badges).data;
  }
  return carried;
}
