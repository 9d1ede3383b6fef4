import {
  getEvents,
  getOperatorOutcome,
  getOutcome,
  getSnapshot,
} from "../../../protocol/live/calls";
import { getMemberInfo } from "../../../protocol/accounts/member-calls";
import { refusal } from "../../../protocol/errors";
import { canResume } from "../../../protocol/live/socket";
import { closeAccount, exportOwnData } from "../../../protocol/protection/account-calls";
import { continuesFrom, readLogs } from "../../events/event-log";
import { findKey } from "../../http/idempotency";
import { readSnapshot } from "../../ledger/snapshot";
import type { Module } from "../../module";
import { confirmChange, getMember } from "../identity";
import { close } from "./closing";
import { readMemberInfo } from "./member-info";
import { ownData } from "./own-data";

export const memberViewModule: Module = (context) => {
  const { serve, db } = context;

  serve(getMemberInfo, ({ caller }) => readMemberInfo(context, caller));
  serve(getSnapshot, ({ caller }) => readSnapshot(db, caller.memberId));

  serve(getEvents, async ({ caller: { memberId }, input: { epoch, after } }) => {
    const [page] = await readLogs(db, [{ memberId, after }]);
    const resumes = page && canResume({ epoch, seq: after }, { epoch: page.epoch, seq: page.head });
    if (!resumes || !continuesFrom(after, page)) throw refusal("resync_required");
    return page;
  });

  serve(exportOwnData, async ({ caller: { memberId }, input, services, inTurn }) => {
    await confirmChange(context, await getMember(db, memberId), input);
    return ownData(services, memberId, inTurn);
  });
  serve(closeAccount, async ({ caller: { memberId }, input, commit }) => {
    await confirmChange(context, await getMember(db, memberId), input);
    return commit((tx) => close(tx, memberId).then(() => ({})));
  });

  for (const call of [getOutcome, getOperatorOutcome]) {
    serve(call, async ({ scope, input }) => {
      const used = await findKey(db, { caller: scope, ...input });
      return { committed: used !== undefined, result: used?.result };
    });
  }
};

export { readMemberInfo } from "./member-info";
