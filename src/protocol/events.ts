import * as z from "zod/mini";
import { AGENT_EVENTS } from "./agents/events";
import { CASHIER_EVENTS } from "./cashier/events";
import { MESSAGE_EVENTS } from "./community/events";
import { badgesSchema as badges, walletSchema as wallet } from "./live/member-state";
import type { Snapshot } from "./live/socket";
import { LOTTERY_EVENTS } from "./lottery/events";
import { PROTECTION_EVENTS } from "./protection/events";
import { quickCheck } from "./quick-check";
import { EARNING_EVENTS } from "./rewards/events";

export const EVENTS = [
  ...CASHIER_EVENTS,
  ...PROTECTION_EVENTS,
  ...MESSAGE_EVENTS,
  ...EARNING_EVENTS,
  ...LOTTERY_EVENTS,
  ...AGENT_EVENTS,
];
type Declared = (typeof EVENTS)[number]["schema"];

/** Every event of a member's log. */
export const eventSchema = z.discriminatedUnion(
  "type",
  EVENTS.map(({ schema }) => schema) as [Declared, ...Declared[]],
);

export type LiveEvent = z.output<typeof eventSchema>;
export type EventType = LiveEvent["type"];
export type EventOf<Type extends EventType> = Extract<LiveEvent, { type: Type }>;

const quickChecks = new Map<unknown, (raw: unknown) => boolean>();

/** An event from the wire, or nothing if it is malformed or of an unknown type. */
export function readEvent(raw: object): LiveEvent | undefined {
  if (quickChecks.size === 0)
    for (const { type, schema } of EVENTS) quickChecks.set(type, quickCheck(schema));
  const isSound = quickChecks.get((raw as Partial<LiveEvent>).type)?.(raw);
  return isSound ? (raw as LiveEvent) : eventSchema.safeParse(raw).data;
}

/** An event as its author writes it. The log adds `seq`, `at`, `wallet` and `badges`. */
export type EventDraft<Type extends EventType = EventType> = {
  [T in Type]: { type: T; data: Omit<EventOf<T>["data"], "wallet" | "badges"> };
}[Type];

/** The event types that always carry a wallet. */
export type WalletEventType = Extract<LiveEvent, { data: { wallet: unknown } }>["type"];

const LEDGER: Record<WalletEventType, true> = {
  "deposit.credited": true,
  "withdrawal.updated": true,
  "wallet.changed": true,
  "salary.settled": true,
};

/** Every event that can come with a new entry. The record above cannot leave one out. */
export const LEDGER_EVENTS = Object.keys(LEDGER) as WalletEventType[];

export const CONTRACT_EVENTS = ["contract.requested", "contract.updated"] as const;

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

const NOTICES = new Map(EVENTS.map(({ type, notice }) => [type, notice]));

export function raisesNotice({ type, data }: LiveEvent): boolean {
  const notice = NOTICES.get(type) ?? false;
  return typeof notice === "boolean" ? notice : notice(data as never);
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
