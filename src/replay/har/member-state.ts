import { eventSchema, type LiveEvent } from "../../protocol/events";
import { getBalance, getEvents, getSnapshot, getUnreadCount } from "../../protocol/live/calls";
import { type Badges, badgesSchema, type Wallet } from "../../protocol/live/member-state";
import { type Batch, batchSchema, type Cursor, type Snapshot } from "../../protocol/live/socket";
import { MockLog } from "../core/mock-log";
import type { Happening } from "./traffic";

/** What one happening said of the wallet or the badges, and the event that did, if any. */
interface Report {
  readonly wallet?: Wallet;
  readonly badges?: Badges | undefined;
  readonly event?: LiveEvent;
}

export function batchOf(happening: Happening): Batch | undefined {
  if (happening.kind === "answered" && happening.request.call === getEvents)
    return happening.value as Batch;
  if (happening.kind !== "heard" || happening.signal.kind !== "message") return undefined;
  const { name, payload } = happening.signal;
  return name === "events" ? batchSchema.safeParse(payload).data : undefined;
}

const eventsOf = (happening: Happening): LiveEvent[] =>
  (batchOf(happening)?.events ?? []).flatMap((raw) => eventSchema.safeParse(raw).data ?? []);

function reportsOf(happening: Happening): Report[] {
  if (happening.kind === "answered") {
    const { request, value } = happening;
    if (request.call === getSnapshot) return [value as Snapshot];
    if (request.call === getBalance) return [{ wallet: value as Wallet }];
    if (request.call === getUnreadCount) return [{ badges: badgesSchema.parse(value) }];
  }
  return eventsOf(happening).map((event) => ({ ...(event.data as Report), event }));
}

/** Where the member's log stood, if this is the first that is heard of it. */
function cursorOf(happening: Happening): Cursor | undefined {
  if (happening.kind === "resumed") return happening.cursor;
  const batch = batchOf(happening);
  // A visitor's heartbeat has a head of 0.
  if (!batch?.head) return undefined;
  return { epoch: batch.epoch, seq: (eventsOf(happening)[0]?.seq ?? batch.head + 1) - 1 };
}

function gainOf(event: LiveEvent | undefined): number {
  if (event?.type !== "withdrawal.updated")
    return (event?.data as { amount?: number } | undefined)?.amount ?? 0;
  const { status, amount } = event.data;
  return status === "pending" ? -amount : status === "rejected" ? amount : 0;
}

/** For a capture that began after the page had loaded: its snapshot, worked out from what followed. */
export function missingSnapshot(happenings: readonly Happening[]): Snapshot | undefined {
  const first = happenings.find(
    (one) => cursorOf(one) ?? (one.kind === "answered" && one.request.call === getSnapshot),
  );
  const cursor = first && cursorOf(first);
  if (!cursor) return undefined;

  const reports = happenings.flatMap(reportsOf);
  const unknown = new MockLog(cursor);
  const { wallet = unknown.wallet, event: moved } = reports.find((one) => one.wallet) ?? {};
  const { badges = unknown.badges, event: counted } = reports.find((one) => one.badges) ?? {};
  const balance = Math.max(0, wallet.balance - gainOf(moved));
  const messages = Math.max(0, badges.messages - Number(counted?.type === "message.received"));
  return {
    ...cursor,
    wallet: { ...wallet, balance, version: Math.min(wallet.version, cursor.seq) },
    badges: { ...badges, messages, version: Math.min(badges.version, cursor.seq) },
  };
}

/** An `expect` of the last wallet and badges that reached a page whose log ended at this cursor. */
export function closingExpect(happenings: readonly Happening[], cursor: Cursor | undefined) {
  if (!cursor) return { "login.status": "visitor" };
  const login = happenings.findLastIndex(
    (one) => one.kind === "answered" && one.request.call === getSnapshot,
  );
  const reports = happenings
    .slice(Math.max(0, login))
    .flatMap(reportsOf)
    .filter(({ event }) => !event || event.seq <= cursor.seq);
  function newest<Key extends "wallet" | "badges">(key: Key): Report[Key] {
    const values = reports.map((one) => one[key]).filter((one) => one?.epoch === cursor?.epoch);
    return values.sort((one, other) => (other?.version ?? 0) - (one?.version ?? 0))[0];
  }

  const wallet = newest("wallet");
  const { epoch: _epoch, version: _version, ...badges } = newest("badges") ?? {};
  return {
    "login.status": "signedIn",
    ...(wallet && { "wallet.balance": wallet.balance, "wallet.held": wallet.held }),
    ...("messages" in badges && { badges }),
  };
}
