import { getUnreadCount } from "../../../protocol/live/calls";
import {
  deleteMessages,
  getMessages,
  readMessages,
} from "../../../protocol/community/message-calls";
import { sendMessage } from "../../../protocol/office/ops-calls";
import { readPage } from "../../db/paging";
import { readSnapshot } from "../../ledger/snapshot";
import type { Module } from "../../module";
import { TELL_DEBTS, tellOfDebts } from "./debt-letters";
import { discard, markRead, postMessage } from "./messages";

export const messagesModule: Module = ({ serve, jobs, db, transact }) => {
  serve(getUnreadCount, async ({ caller }) => {
    const { badges } = await readSnapshot(db, caller.memberId);
    return { ...badges, count: badges.messages };
  });

  serve(getMessages, async ({ caller, input }) => {
    const { rows, totalPages } = await readPage(
      db
        .selectFrom("messages")
        .select(["id", "title", "content", "read_at", "created_at"])
        .where("member_id", "=", caller.memberId)
        .orderBy("position", "desc"),
      input,
    );
    const content = rows.map(({ read_at, created_at, ...message }) => ({
      ...message,
      read: read_at !== null,
      at: created_at.toISOString(),
    }));
    return { content, totalPages };
  });

  serve(readMessages, async ({ caller, input }) => {
    await transact((tx) => markRead(tx, caller.memberId, input.ids));
    return {};
  });

  serve(deleteMessages, async ({ caller, input }) => {
    await transact((tx) => discard(tx, caller.memberId, input.ids));
    return {};
  });

  serve(sendMessage, ({ input, commit }) => commit((tx) => postMessage(tx, input)));

  jobs.add(TELL_DEBTS, tellOfDebts);
};

export { TELL_DEBTS } from "./debt-letters";
export { writeLetter } from "./letters";
export { postMessage } from "./messages";
