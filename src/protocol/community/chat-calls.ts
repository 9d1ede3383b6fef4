import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, optionalText, paging, text, time } from "../fields";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { chatFilter } from "./settings";

/** In UTF-16 units, which leaves room for the marks that Thai stacks on one character. */
export const MAX_LINE_UNITS = 1_000;
const YEAR_MINUTES = 365 * 24 * 60;

/**
 * Says a line in the chat room: plain text of up to 200 characters, as a reader counts them. Line
 * breaks become spaces, and direction overrides are dropped.
 *
 * The line appears under the member's nickname, which is masked while it is still the username or
 * if it could be taken for staff. Staff never write in the room.
 */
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

/** Gives the caller's mute, if any, and the `author` that their own lines carry. */
export const getOwnChatState = defineCall({
  method: "GET",
  path: "/wps/v2/chat/standing",
  access: REAL_ACCOUNTS,
  module: "chat",
  staleOn: ["message.received"],
  request: nothing,
  response: z.object({ author: id, mute: z.nullable(mute) }),
});

const member = { memberId: id, username: z.string() };

/**
 * Lists chat lines as they were typed, newest first, removed ones included. Lines are kept for 30
 * days.
 */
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

/** Takes a chat line off every screen. */
export const removeLine = defineCall({
  method: "DELETE",
  path: "/ops/chat/lines/:id",
  access: OPERATOR,
  permission: "moderate",
  request: z.object({ id }),
  response: nothing,
});

/** Lists the mutes in force. */
export const listMutes = defineCall({
  method: "GET",
  path: "/ops/chat/mutes",
  access: OPERATOR,
  permission: "basic",
  request: z.object(paging(20, 100)),
  response: z.object({ content: z.array(z.extend(mute, member)), totalPages: count }),
});

/**
 * Mutes a member for `minutes`, or until the mute is lifted. They can still read, and get a message
 * with the reason. It replaces any earlier mute.
 */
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

/** Lifts a mute. */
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

/** Gives the chat filter's two settings. */
export const getChatFilter = defineCall({
  ...filter,
  method: "GET",
  permission: "basic",
  unkept: true,
  request: nothing,
});

/**
 * Changes the chat filter, which replaces matching parts of new lines and of their authors' names
 * with `***`.
 */
export const saveChatFilter = defineCall({
  ...filter,
  method: "PUT",
  permission: "moderate",
  request: z.object(chatFilter),
});
