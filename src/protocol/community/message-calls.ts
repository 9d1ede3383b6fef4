import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, paging, time } from "../fields";
import { REAL_ACCOUNTS } from "../roles";

const messageSchema = z.object({
  id,
  title: z.string(),
  content: z.string(),
  read: z.boolean(),
  at: time,
});
export type Message = z.output<typeof messageSchema>;

/**
 * Lists the member's messages. The server writes one, in the member's language, when a deposit is
 * credited, fails or goes to review, when a withdrawal is approved or rejected, and when a dispute
 * is closed.
 */
export const getMessages = defineCall({
  method: "GET",
  path: "/wps/v2/messages",
  access: REAL_ACCOUNTS,
  staleOn: ["message.received", "badges.changed"],
  request: z.object(paging(20, 100)),
  response: z.object({ content: z.array(messageSchema), totalPages: count }),
});

const ids = z.array(id).check(z.maxLength(100));

/** Marks the listed messages as read, or all of them when `ids` is left out. */
export const readMessages = defineCall({
  method: "POST",
  path: "/wps/v2/messages/read",
  access: REAL_ACCOUNTS,
  passive: true,
  request: z.object({ ids: z.optional(ids) }),
  response: nothing,
});

/**
 * Deletes the listed messages for good. Send `{}` to delete all that have been read. An empty body
 * is refused, since a proxy may have dropped the list.
 */
export const deleteMessages = defineCall({
  method: "DELETE",
  needsBody: true,
  path: "/wps/v2/messages",
  access: REAL_ACCOUNTS,
  request: z.object({ ids: z.optional(ids) }),
  response: nothing,
});
