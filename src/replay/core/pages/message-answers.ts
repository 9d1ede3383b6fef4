import * as calls from "../../../protocol/community/message-calls";
import { answer } from "../mock-answer";
import type { MockLog } from "../mock-log";
import { BadgedList } from "./badged-list";
import type { Details } from "./details";
import { pageOf } from "./paging";

/** Newest first. */
function inboxOf({ opening, history }: MockLog): calls.Message[] {
  const inbox = new BadgedList<calls.Message>({
    isOpen: ({ read }) => !read,
    closed: (message) => ({ ...message, read: true }),
    standIn(number, at) {
      const title = `Earlier message ${number}`;
      return { id: `earlier-${number}`, title, content: title, read: false, at };
    },
  });
  inbox.levelWith(opening.badges.messages, opening.at);

  for (const { type, at, data, details } of history) {
    if (type === "message.received") {
      const { id, title } = data;
      inbox.put({ id, title, content: details.content ?? title, read: false, at });
    }
    for (const id of [...(details.read ?? []), ...(details.deleted ?? [])]) inbox.close(id);
    for (const id of details.deleted ?? []) inbox.all.delete(id);
    if ("badges" in data && data.badges) inbox.levelWith(data.badges.messages, at);
  }
  return [...inbox.all.values()].reverse();
}

function change(log: MockLog, how: keyof Details, chosen: (message: calls.Message) => boolean) {
  const affected = inboxOf(log).filter(chosen);
  if (affected.length === 0) return {};
  const messages = log.badges.messages - affected.filter(({ read }) => !read).length;
  const details = { [how]: affected.map(({ id }) => id) };
  log.append({ type: "badges.changed", data: { badges: { messages } } }, details);
  return {};
}

export const MESSAGE_ANSWERS = [
  answer(calls.getMessages, ({ account, request }) => pageOf(inboxOf(account().log), request)),
  answer(calls.readMessages, ({ account, request: { ids } }) =>
    change(account().log, "read", ({ id, read }) => !read && (ids?.includes(id) ?? true)),
  ),
  answer(calls.deleteMessages, ({ account, request: { ids } }) =>
    change(account().log, "deleted", ({ id, read }) => ids?.includes(id) ?? read),
  ),
];
