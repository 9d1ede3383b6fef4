import { sql } from "kysely";
import * as calls from "../../../../protocol/community/chat-calls";
import { getChat } from "../../../../protocol/community/chat-room-calls";
import { readPage } from "../../../db/paging";
import type { Module } from "../../../module";
import { saveSettings } from "../../settings";
import { say, strike } from "./lines";
import { mute, muteOf, mutesInForce, unmute } from "./mutes";
import { ChatRelay } from "./relay";
import { authorOf, pruneLines, readRoom } from "./room";

export const chatModule: Module = (context) => {
  const { serve, db, clock, transact, jobs } = context;

  serve(getChat, ({ input }) => readRoom(db, input));
  serve(calls.sendLine, ({ caller, input, commit }) =>
    commit((tx) => say(tx, caller.memberId, input.text)),
  );
  serve(calls.getOwnChatState, async ({ caller: { memberId } }) => ({
    author: authorOf(memberId),
    mute: await muteOf({ db, now: clock.now() }, memberId),
  }));

  serve(calls.listLines, async ({ input }) => {
    const wanted = input.username?.toLowerCase() ?? "";
    const { rows, totalPages } = await readPage(
      db
        .selectFrom("chat_lines as l")
        .innerJoin("members", "members.id", "member_id")
        .select(["l.id", "member_id as memberId", "username", "removed"])
        .select(sql<string>`coalesce(typed, text)`.as("text"))
        .select(sql<string>`iso_time(l.at)`.as("at"))
        .$if(wanted !== "", (lines) => lines.where(sql`lower(username)`, "=", wanted))
        .orderBy("position", "desc"),
      input,
    );
    return { content: rows, totalPages };
  });
  serve(calls.removeLine, async ({ input }) => {
    await transact((tx) => strike(tx, input.id));
    return {};
  });

  serve(calls.getChatFilter, () =>
    calls.getChatFilter.response.parse(context.installation.settings),
  );
  serve(calls.saveChatFilter, ({ input, commit }) =>
    commit((tx) => saveSettings(tx, input).then(() => input)),
  );

  serve(calls.listMutes, async ({ input }) => {
    const { rows, totalPages } = await readPage(
      mutesInForce({ db, now: clock.now() })
        .innerJoin("members", "members.id", "member_id")
        .select(["member_id as memberId", "username"])
        .orderBy("chat_mutes.created_at", "desc")
        .orderBy("member_id"),
      input,
    );
    return { content: rows, totalPages };
  });
  serve(calls.muteMember, ({ input, commit }) => commit((tx) => mute(tx, input)));
  serve(calls.unmuteMember, async ({ input }) => {
    await transact((tx) => unmute(tx, input.memberId));
    return {};
  });

  context.hub.addRelay("chat", new ChatRelay(context));
  jobs.add("prune chat", pruneLines);
};
