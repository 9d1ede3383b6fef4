import { decideMatch, listMatches } from "../../../protocol/protection/exclusion-match-calls";
import * as calls from "../../../protocol/protection/calls";
import type { Caller } from "../../http/doorkeeper";
import { lockMember } from "../../ledger/member-lock";
import type { Module } from "../../module";
import { type Reading, readingOf, type Tx } from "../../services";
import { announceChange } from "./changed";
import { exclusionOf, startExclusion } from "./exclusions";
import { changeLimit, confirmLooserLimit, readLimits } from "./limits";
import { isUnderReview } from "./persons";
import { answerCheck, chooseInterval, raiseDueChecks, readRealityCheck } from "./reality-check";
import { pageOfMatches, recordFinding } from "./reviews";

async function readProtection(reading: Reading, memberId: string): Promise<calls.Protection> {
  const { limitWaitHours, maxTimeOutDays, minExclusionDays } = reading.settings;
  return {
    limits: await readLimits(reading, memberId),
    exclusion: await exclusionOf(reading, memberId),
    underReview: await isUnderReview(reading, memberId),
    ...(await readRealityCheck(reading.db, memberId)),
    rules: { limitWaitHours, maxTimeOutDays, minExclusionDays },
  };
}

export const protectionModule: Module = (context) => {
  const { serve, jobs, transact } = context;

  /** Under the member's lock, so a change falls wholly before or after each bet and deposit. */
  const change = ({ memberId }: Caller, work: (tx: Tx, memberId: string) => Promise<void>) =>
    transact(async (tx) => {
      await lockMember(tx, memberId);
      await work(tx, memberId);
      await announceChange(tx, memberId);
      return readProtection(tx, memberId);
    });

  serve(calls.getProtection, ({ caller }) => readProtection(readingOf(context), caller.memberId));
  serve(calls.setLimit, ({ caller, input: { amount, ...name } }) =>
    change(caller, (tx, member_id) => changeLimit(tx, { member_id, ...name }, amount)),
  );
  serve(calls.confirmLimit, ({ caller, input }) =>
    change(caller, (tx, member_id) => confirmLooserLimit(tx, { member_id, ...input })),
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

  serve(listMatches, ({ input }) => pageOfMatches(readingOf(context), input));
  serve(decideMatch, ({ input, commit }) => commit((tx) => recordFinding(tx, input)));

  jobs.add("raise reality checks", raiseDueChecks);
};

export { announceChange } from "./changed";
export { checkMayTakeOut, isVerified, mayBeInvited, obstacleToDeposit } from "./checks";
export { exclusionOf } from "./exclusions";
export { isUnderReview, tieToAgent } from "./persons";
export { matchedPairs } from "./reviews";
