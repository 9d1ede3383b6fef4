import * as z from "zod/mini";
import { defineCall } from "../call";
import { chatBatchSchema } from "./chat";
import { id, queryInt } from "../fields";
import { REAL_ACCOUNTS } from "../roles";

/**
 * Gives the chat lines that changed past a cursor. With no cursor, or one that cannot be continued,
 * it gives the last 100 lines.
 *
 * The room numbers its own changes, apart from any member's event log. Adding a line is one change,
 * and removing it is another. A batch holds the lines that changes `after + 1` to `head` touched,
 * and a removed line has `text: null`.
 *
 * The socket sends the same batches as `chat`, at most four times a second. They go to every real
 * account, whether or not it has the room open, so a busy room costs bandwidth for each signed-in
 * page. A page with the room open also makes this call after a gap, on reconnecting and with every
 * poll.
 */
export const getChat = defineCall({
  method: "GET",
  path: "/wps/v2/chat/lines",
  access: REAL_ACCOUNTS,
  module: "chat",
  request: z.object({
    epoch: z.optional(id),
    after: z._default(queryInt(0, Number.MAX_SAFE_INTEGER), 0),
  }),
  response: chatBatchSchema,
});
