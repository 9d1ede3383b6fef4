import * as z from "zod/mini";
import { avatar } from "../accounts/avatars";
import { count, id, time } from "../fields";

/** How many lines the room shows, the removed ones counted. */
export const ROOM_SIZE = 100;
/** In characters as a reader counts them. */
export const MAX_LINE_LENGTH = 200;

export const chatLineSchema = z.object({
  id,
  /** Its place in the room: the number of the change that added it. */
  position: count,
  /** The number of the change that last touched it. */
  seq: count,
  /** The same on all of one member's lines. It is not their id. */
  author: id,
  name: z.string(),
  icon: z.catch(z.nullable(avatar), null),
  /** Null once the operator has removed it. */
  text: z.nullable(z.string()),
  at: time,
});
export type ChatLine = z.output<typeof chatLineSchema>;

/** Those of the room's lines that changes `after + 1` to `head` touched, as they now stand. */
export const chatBatchSchema = z.object({
  epoch: id,
  after: count,
  head: count,
  lines: z.array(chatLineSchema),
});
export type ChatBatch = z.output<typeof chatBatchSchema>;

/** Where a reader's cursor can be continued from: itself, or else the room's beginning. */
export function resumeFrom(
  asked: { readonly epoch?: string; readonly after: number },
  room: { readonly epoch: string; readonly head: number },
): number {
  return asked.epoch === room.epoch && asked.after <= room.head ? asked.after : 0;
}
