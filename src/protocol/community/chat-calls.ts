import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, optionalText, paging, text, time } from "../fields";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { chatFilter } from "./settings";

/** In UTF-16 units, which leaves room for the marks that Thai stacks on one character. */
export const MAX_LINE_UNITS = 1_000;
const YEAR_MINUTES = 365 * 24 * 60;

export const sendLine = defineCall({
  method: "POST",
  path: "/wps/v2/chat/lines",
  access: REAL_ACCOUNTS,
  module: "chat",
  keyed: true,
  changes: ["chat"],
  request: z.object({ text: text(MAX_LINE_UNITS) }),
  response: z.object({ id }),
});

/** A mute with no `until` lasts until the operator lifts it. */
const mute = z.object({ until: z.nullable(time), reason: z.string() });
export type Mute = z.output<typeof mute>;

/** `author` is what the caller's own lines carry. */
export const getChatStanding = defineCall({
  method: "GET",
  path: "/wps/v2/chat/standing",
  access: REAL_ACCOUNTS,
  module: "chat",
  staleOn: ["message.received"],
  request: nothing,
  response: z.object({ author: id, mute: z.nullable(mute) }),
});

const member = { memberId: id, username: z.string() };

/** Newest first, with the text of removed lines too. */
export const listLines = defineCall({
  method: "GET",
  path: "/ops/chat/lines",
  access: OPERATOR,
  permission: "basic",
  staleOn: ["chat"],
  request: z.object({ username: optionalText(64), ...paging(20, 100) }),
  response: z.object({
    content: z.array(z.object({ id, ...member, text: z.string(), removed: z.boolean(), at: time })),
    totalPages: count,
  }),
});

export const removeLine = defineCall({
  method: "DELETE",
  path: "/ops/chat/lines/:id",
  access: OPERATOR,
  permission: "moderate",
  request: z.object({ id }),
  response: nothing,
});

export const listMutes = defineCall({
  method: "GET",
  path: "/ops/chat/mutes",
  access: OPERATOR,
  permission: "basic",
  request: z.object(paging(20, 100)),
  response: z.object({ content: z.array(z.extend(mute, member)), totalPages: count }),
});

/** Takes the place of any mute that the member has. */
export const muteMember = defineCall({
  method: "PUT",
  path: "/ops/chat/mutes/:memberId",
  access: OPERATOR,
  permission: "moderate",
  request: z.object({
    memberId: id,
    minutes: z.optional(z.int().check(z.gte(1), z.lte(YEAR_MINUTES))),
    reason: text(200),
  }),
  response: mute,
});

export const unmuteMember = defineCall({
  method: "DELETE",
  path: "/ops/chat/mutes/:memberId",
  access: OPERATOR,
  permission: "moderate",
  request: z.object({ memberId: id }),
  response: nothing,
});

const filter = {
  path: "/ops/chat/filter",
  access: OPERATOR,
  response: z.object(chatFilter),
} as const;

export const getChatFilter = defineCall({
  ...filter,
  method: "GET",
  permission: "basic",
  unkept: true,
  request: nothing,
});

/** It holds for lines from now on. */
export const saveChatFilter = defineCall({
  ...filter,
  method: "PUT",
  permission: "moderate",
  request: z.object(chatFilter),
});
