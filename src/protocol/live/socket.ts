import * as z from "zod/mini";
import { chatBatchSchema } from "../community/chat";
import { count, id } from "../fields";
import { badgesSchema, walletSchema } from "./member-state";

export const SOCKET_PATH = "/socket.io";
export const HEARTBEAT_MS = 10_000;
/** The most events in one socket message or one reply. */
export const MAX_BATCH = 500;
/** A cursor further behind than this reloads a snapshot instead of catching up. */
export const MAX_BEHIND = 5_000;
/** The message with which the server refuses a socket whose token is bad. */
export const UNAUTHORIZED = "unauthorized";

/** A reader's place in a member's log: it has seen every event up to `seq`. */
export interface Cursor {
  readonly epoch: string;
  readonly seq: number;
}

/** `operator` is an operator's token or key, and stands in place of a member's `token`. */
export type SocketAuth = { readonly token?: string; readonly operator?: string } & Partial<Cursor>;

export const snapshotSchema = z.object({
  epoch: id,
  seq: count,
  wallet: walletSchema,
  badges: badgesSchema,
});
export type Snapshot = z.output<typeof snapshotSchema>;

/** Events stay unparsed here, so that a malformed one cannot spoil its neighbours. */
export const batchSchema = z.object({ epoch: id, head: count, events: z.array(z.unknown()) });
export type Batch = z.output<typeof batchSchema>;

/** Every message that the server sends on the socket. */
export const socketMessages = {
  events: batchSchema,
  resync: z.object({ epoch: id, head: count }),
  latest: z.object({ topic: z.string(), version: count, data: z.unknown() }),
  stale: z.object({ subjects: z.array(z.string()) }),
  chat: chatBatchSchema,
  revoked: z.object({ reason: z.string() }),
};
export type MessageName = keyof typeof socketMessages;
export type MessageOf<Name extends MessageName> = z.output<(typeof socketMessages)[Name]>;

/** Whether a returning reader may go on from `cursor`, given the log's newest position. */
export function canResume(cursor: Cursor, head: Cursor): boolean {
  const behind = head.seq - cursor.seq;
  return cursor.epoch === head.epoch && behind >= 0 && behind <= MAX_BEHIND;
}
