import { decideMatch, listMatches } from "../../../protocol/protection/exclusion-match-calls";
import * as calls from "../../../protocol/protection/calls";
import * as account from "../../../protocol/protection/account-calls";
import { knownId } from "../../db/ids";
import type { Caller } from "../../http/access-control";
import { lockMember } from "../../ledger/member-lock";
import type { Module } from "../../module";
import { serveReport } from "../../reports/serve-report";
import { type Reading, readingOf, type Tx } from "../../services";
import { announceChange } from "./changed";
import { exclusionOf, startExclusion } from "./exclusions";
import { limitChangesOf, limitHistory } from "./limit-history";
import { changeLimit, confirmLooserLimit, isOfferedLimit, putInForce, readLimits } from "./limits";
import { isUnderReview } from "./persons";
import { answerCheck, chooseInterval, raiseDueChecks, readRealityCheck } from "./reality-check";
import { pageOfMatches, recordFinding } from "./reviews";

async function readProtection(reading: Reading, memberId: string): Promise<calls.Protection> {
  const { limitWaitHours, maxTimeOutDays, minExclusionDays } = reading.settings;
  return {
    limits: await readLimits(reading, memberId, "member"),
    imposed: await readLimits(reading, memberId, "operator"),
    offersLimit: await isOfferedLimit(reading, memberId),
    exclusion: await exclusionOf(reading, memberId),
    underReview: await isUnderReview(reading, memberId),
    ...(await readRealityCheck(reading.db, memberId)),
    rules: { limitWaitHours, maxTimeOutDays, minExclusionDays },
  };
}

export const protectionModule: Module = (context) => {
  const { serve, jobs, transact } = context;

  /** Under the member's lock, so a change falls wholly before or after each bet and deposit. */
  const change = (
    { memberId }: Pick<Caller, "memberId">,
    work: (tx: Tx, memberId: string) => Promise<void>,
  ) =>
    transact(async (tx) => {
      await lockMember(tx, memberId);
      await work(tx, memberId);
      await announceChange(tx, memberId);
      return readProtection(tx, memberId);
    });

  serve(calls.getProtection, ({ caller }) => readProtection(readingOf(context), caller.memberId));
  serve(calls.setLimit, ({ caller, input: { amount, ...name } }) =>
    change(caller, (tx, member_id) =>
      changeLimit(tx, { member_id, set_by: "member", ...name }, amount),
    ),
  );
  serve(calls.confirmLimit, ({ caller, input }) =>
    change(caller, (tx, member_id) =>
      confirmLooserLimit(tx, { member_id, set_by: "member", ...input }),
    ),
  );
  serve(calls.exclude, ({ caller, input }) =>
    change(caller, async (tx, memberId) =>
      tx.state("exclusionStarted", {
        memberId,
        ...(await startExclusion(tx, memberId, input.days)),
      }),
    ),
  );
  serve(calls.setRealityCheck, ({ caller, input }) =>
    change(caller, (tx, memberId) => chooseInterval(tx, memberId, input.minutes)),
  );
  serve(calls.answerRealityCheck, ({ caller, input }) =>
    change(caller, (tx, memberId) => answerCheck(tx, memberId, input.stop)),
  );

  serveReport(context, account.getLimitHistory, limitHistory);
  serveReport(context, account.inspectLimitHistory, {
    ...limitHistory,
    rows: ({ input }) => limitChangesOf(knownId(input.id, "member_not_found")),
  });
  serve(account.inspectProtection, ({ input }) =>
    readProtection(readingOf(context), knownId(input.id, "member_not_found")),
  );
  serve(account.imposeLimit, async ({ input: { id, kind, period, amount } }) => {
    await change({ memberId: id }, (tx, member_id) =>
      putInForce(tx, { member_id, kind, period, set_by: "operator" }, amount),
    );
    return {};
  });

  serve(listMatches, ({ input }) => pageOfMatches(readingOf(context), input));
  serve(decideMatch, ({ input, commit }) => commit((tx) => recordFinding(tx, input)));

  jobs.add("raise reality checks", raiseDueChecks);
};

export { announceChange } from "./changed";
export { checkMayTakeOut, isVerified, mayBeInvited, obstacleToDeposit } from "./checks";
export { exclusionOf } from "./exclusions";
export { isUnderReview, tieToAgent } from "./persons";
export { matchedPairs } from "./reviews";
