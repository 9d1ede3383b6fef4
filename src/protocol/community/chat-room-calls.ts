import * as z from "zod/mini";
import { defineCall } from "../call";
import { chatBatchSchema } from "./chat";
import { id, queryInt } from "../fields";
import { REAL_ACCOUNTS } from "../roles";

/** What changed past a cursor. With none, or one that cannot be continued, the whole room. */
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
