import { eventSchema, type EventType, type LiveEvent } from "../../protocol/events";
import type { Cursor } from "../../protocol/live/socket";
import type { Badges, Contract, Wallet } from "../../protocol/live/member-state";
import { fillIn, overlay } from "./fill-in";
import { check } from "./scenario-error";
import { choicesOf, isRecord, type Schema } from "./schema-walk";

/** An event as a tester writes it. What is left out is filled in. */
export interface EventSketch {
  readonly type: EventType;
  readonly at?: string;
  readonly data?: Readonly<Record<string, unknown>> & {
    readonly amount?: number;
    readonly wallet?: Partial<Wallet>;
    readonly badges?: Partial<Badges>;
  };
}

/** The schema of each type of event's `data`. */
export const EVENT_DATA = Object.fromEntries(
  eventSchema.def.options.map(({ shape }) => [choicesOf(shape.type)[0], shape.data]),
) as Readonly<Record<EventType, Schema>>;

export const EVENT_TYPES = Object.keys(EVENT_DATA) as EventType[];

const PERIOD_MS = 5 * 60_000;

/** The log as it stands before the event. */
interface Before {
  readonly head: Cursor;
  readonly wallet: Wallet;
  readonly badges: Badges;
  readonly contracts: ReadonlyMap<string, Contract>;
}

/** A payment may give its amount, its new balance, or both. */
function guessMoney({ type, data = {} }: EventSketch, { wallet }: Before): object {
  // A withdrawal's effect on the balance depends on its status, so it is never guessed.
  if (type === "withdrawal.updated") return { wallet };
  if (typeof data.amount === "number")
    return { wallet: { ...wallet, balance: wallet.balance + data.amount } };

  const change = (data.wallet?.balance ?? wallet.balance) - wallet.balance;
  const isPlausible = type === "wallet.changed" ? change !== 0 : change > 0;
  return { wallet, ...(isPlausible && Number.isInteger(change) && { amount: change }) };
}

/** An update that names no contract is about the newest one. The badge counts the open offers. */
function guessContract({ type, data = {} }: EventSketch, before: Before): object {
  const all = [...before.contracts.values()];
  const isUpdate = type === "contract.updated";
  const known = all.findLast(({ id }) => (data.id === undefined ? isUpdate : id === data.id));
  const { status = isUpdate ? "accepted" : "pending", role } = data;
  if (role === "upline") return { status, badges: data.badges && before.badges };

  const others = all.filter((contract) => contract !== known && contract.status === "pending");
  const contracts = others.length + Number(status === "pending");
  return { ...known, status, badges: { ...before.badges, contracts } };
}

/** A reward has become claimable, unless the sketch says otherwise. The badge follows. */
function guessReward({ data = {} }: EventSketch, { badges }: Before): object {
  const { status = "claimable" } = data;
  const change = status === "claimable" ? 1 : status === "granted" ? 0 : -1;
  return { status, badges: { ...badges, rewards: Math.max(0, badges.rewards + change) } };
}

function guess(sketch: EventSketch, before: Before): object {
  const { type } = sketch;
  const seq = before.head.seq + 1;
  const periodEndMs = Date.now() - (Date.now() % PERIOD_MS);
  const messages = before.badges.messages + Number(type === "message.received");
  return {
    id: `mock-${seq}`,
    reason: "adjustment",
    title: `Message ${seq}`,
    badges: { ...before.badges, messages },
    ...guessMoney(sketch, before),
    ...(type.startsWith("contract.") && guessContract(sketch, before)),
    ...(type === "reward.updated" && guessReward(sketch, before)),
    ...(type === "salary.settled" && {
      periodStart: new Date(periodEndMs - PERIOD_MS).toISOString(),
      periodEnd: new Date(periodEndMs).toISOString(),
    }),
  };
}

/** The whole event that a sketch stands for, as the next of a log. Throws a `ScenarioError`. */
export function completeEvent(sketch: EventSketch, before: Before): LiveEvent {
  const { type, at = new Date().toISOString() } = sketch;
  const seq = before.head.seq + 1;
  const stamp = { epoch: before.head.epoch, version: seq };

  const data = overlay(guess(sketch, before), sketch.data) as Record<string, unknown>;
  for (const key of ["wallet", "badges"])
    if (isRecord(data[key])) data[key] = { ...data[key], ...stamp };
  // The schema drops whatever this type of event does not carry.
  const schema = EVENT_DATA[type];
  return { seq, type, at, data: check(schema, fillIn(schema, data), "data") } as LiveEvent;
}
