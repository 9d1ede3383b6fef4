import * as calls from "../../../protocol/protection/identity-calls";
import { HOURLY } from "../../jobs/jobs";
import type { Module } from "../../module";
import { readingOf } from "../../services";
import { askProvider } from "./ask-provider";
import { approve, lockCheck, openCheck, readIdentity, reject } from "./checks";
import { dropOldDocuments, keepDocument, readDocument } from "./documents";
import { pageOfChecks } from "./queue";

/** Identity checks. What an unverified member may not do is protection's rule. */
export const verificationModule: Module = (context) => {
  const { serve, jobs, vault, providers } = context;

  serve(calls.getIdentityCheck, ({ caller }) => readIdentity(readingOf(context), caller.memberId));
  serve(calls.uploadDocument, ({ caller, input, commit }) =>
    commit((tx) => keepDocument(tx, vault, caller.memberId, input)),
  );
  serve(calls.requestIdentityCheck, ({ caller: { memberId }, input, commit }) =>
    commit(async (tx) => {
      await openCheck(tx, vault, memberId, input);
      return readIdentity(tx, memberId);
    }),
  );

  serve(calls.listIdentityChecks, ({ input }) => pageOfChecks(context, input));
  serve(calls.inspectDocument, ({ input }) => readDocument(context, input.id));
  serve(calls.approveIdentity, ({ input: { id, replaceDetails }, commit }) =>
    commit(async (tx) => approve(tx, await lockCheck(tx, id), replaceDetails).then(() => ({ id }))),
  );
  serve(calls.rejectIdentity, ({ input: { id, reason }, commit }) =>
    commit(async (tx) => reject(tx, await lockCheck(tx, id), reason).then(() => ({ id }))),
  );

  jobs.add("ask for identity checks", (services) => askProvider(services, providers));
  jobs.add("delete old identity documents", dropOldDocuments, HOURLY);
};
