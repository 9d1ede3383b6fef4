import * as calls from "../../../protocol/push/calls";
import type { Module } from "../../module";
import { vapidKeys } from "./push-service";
import { sendPushes } from "./sending";
import { endSubscriptions, noteView, saveSubscription } from "./subscriptions";
import { KIND_OF_EVENT } from "./wording";

const JOB = "send pushes";

export const pushModule: Module = (context) => {
  const { serve, db, vault, transact, jobs, wakeups } = context;

  serve(calls.getPushKey, () => ({ publicKey: vapidKeys(context).publicKey }));

  serve(calls.getPushSubscriptions, async ({ caller }) => ({
    content: await db
      .selectFrom("push_subscriptions")
      .select(["p256dh", "kinds", "salary", "amounts"])
      .where("member_id", "=", caller.memberId)
      .execute(),
  }));

  serve(calls.savePushSubscription, async ({ caller, input }) => {
    await saveSubscription(context, caller, input);
    return {};
  });

  serve(calls.endPushSubscription, async ({ caller: { memberId, loginId }, input }) => {
    if (input.endpoint === undefined) await endSubscriptions(context, { memberId, only: loginId });
    else
      await db
        .deleteFrom("push_subscriptions")
        .where((where) =>
          where.and({ member_id: memberId, id: vault.digest(input.endpoint ?? "") }),
        )
        .execute();
    return {};
  });

  serve(calls.reportView, async ({ caller, input }) => {
    await transact((tx) => noteView(tx, caller.memberId, input));
    return {};
  });

  jobs.add(JOB, sendPushes);
  wakeups.listenToLog(({ event }) => {
    if (event.type in KIND_OF_EVENT) wakeups.send(new Set([`job:${JOB}` as const]));
  });
};

export { endSubscriptions };
