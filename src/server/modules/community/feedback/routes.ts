import * as calls from "../../../../protocol/community/feedback-calls";
import { readPage } from "../../../db/paging";
import { matches } from "../../../reports/report-rows";
import type { Module } from "../../../module";
import { allFeedback, reply, submit } from "./feedback";

export const feedbackModule: Module = ({ serve, db, installation, transact }) => {
  serve(calls.sendFeedback, ({ caller, input, commit }) =>
    commit((tx) => submit(tx, caller.memberId, input)),
  );

  serve(calls.getFeedback, async ({ caller, input }) => {
    const { minFeedbackWords: minWords, maxFeedbackWords: maxWords } = installation.settings;
    const own = allFeedback(db)
      .where("member_id", "=", caller.memberId)
      .orderBy("position", "desc");
    const { rows, totalPages } = await readPage(own, input);
    return { minWords, maxWords, content: rows, totalPages };
  });

  serve(calls.listFeedback, async ({ input }) => {
    const { rows, totalPages } = await readPage(
      allFeedback(db)
        .innerJoin("members", "members.id", "member_id")
        .select(["member_id as memberId", "username"])
        .where(matches("f.status", input.status))
        .orderBy("position"),
      input,
    );
    return { content: rows, totalPages };
  });

  serve(calls.answerFeedback, async ({ input }) => {
    await transact((tx) => reply(tx, input));
    return { status: "answered" as const };
  });
};
