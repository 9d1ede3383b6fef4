import { sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import * as calls from "../../../../protocol/office/approval-calls";
import { getMemberLog, getOperatorLog } from "../../../../protocol/office/log-calls";
import { knownId } from "../../../db/ids";
import { readPage } from "../../../db/paging";
import type { Oversee } from "../../../http/access-control";
import { onceFor } from "../../../http/idempotency";
import type { Module } from "../../../module";
import { serveReport } from "../../../reports/serve-report";
import { readingOf } from "../../../services";
import { act } from "./act";
import { decide, findWaiting, waitingApprovals } from "./approvals";
import { logReport, logRows } from "./log-report";
import { summaryOf } from "./summary";

/** The log, and the requests that wait for a second operator. */
export const oversightModule: Module = (context) => {
  const { serve, handlers, transact, installation } = context;

  serveReport(context, getOperatorLog, logReport);
  serveReport(context, getMemberLog, {
    ...logReport,
    rows: ({ input }) => logRows(input, knownId(input.id, "member_not_found")),
  });

  serve(calls.listApprovals, async ({ input: { language, ...page } }) => {
    const waiting = waitingApprovals(readingOf(context))
      .innerJoin("members as m", "m.id", "member_id")
      .select(["approvals.id", "operator", "m.id as memberId", "username", "amount", "call"])
      .select([sql<string>`iso_time(at)`.as("at"), sql<string>`input::text`.as("input")])
      .orderBy("approvals.at")
      .orderBy("approvals.id");
    const { rows, totalPages } = await readPage(waiting, page);
    const content = rows.map((row) => {
      const { amount = row.amount } = JSON.parse(row.input) as { amount?: number };
      return { ...row, summary: summaryOf({ ...row, amount }, installation.settings, language) };
    });
    return { content, totalPages };
  });

  serve(calls.grantApproval, async (incoming) => {
    const {
      operator = "",
      browser,
      input: { id },
    } = incoming;
    const { input, key_use: use, ...request } = await findWaiting(readingOf(context), id);
    if (request.operator === operator) throw refusal("own_request");
    const served = handlers.get(request.call);
    if (!served) throw refusal("approval_not_found");

    // Under the first operator's key, so that their retry finds it done.
    const carryOut = (oversee: Oversee): unknown =>
      served.handler({
        ...incoming,
        input,
        commit: (write) =>
          transact((tx) => (use ? onceFor(tx, use, () => oversee(tx, write)) : oversee(tx, write))),
      });
    const action = { operator, address: browser.address, call: served.call, input };
    await act(context, action, carryOut, async (tx, _action, { amount }) => {
      if (amount > request.amount) throw refusal("approval_outgrown");
      await decide(tx, id, "approved");
    });
    return { id };
  });

  serve(calls.declineApproval, ({ input, commit }) =>
    commit((tx) => decide(tx, input.id, "rejected")),
  );
};
