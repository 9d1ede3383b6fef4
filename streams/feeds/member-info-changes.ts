import { distinctUntilChanged, filter, merge, mergeMap, type Observable, skip } from "rxjs";
import * as z from "zod/mini";
import { revisionOf, revisionsSchema } from "../../src/protocol/content/revisions";
import { isEvent, type LiveEvent, REWARD_EVENTS } from "../../src/protocol/events";
import type { MessageOf } from "../../src/protocol/live/socket";

const policySchema = z.object({
  info: z.object({ whitelabel: z.object({ AGENTPOLICY3: z.boolean() }) }),
  revisions: z._default(revisionsSchema, {}),
});

/** Emits when the member's role, rank or offers may have changed: by an event, or by the operator. */
export function memberInfoChanges(
  events$: Observable<readonly LiveEvent[]>,
  latest$: Observable<MessageOf<"latest">>,
): Observable<unknown> {
  const policies$ = latest$.pipe(
    filter(({ topic }) => topic === "status"),
    mergeMap(({ data }) => {
      const status = policySchema.safeParse(data).data;
      if (!status) return [];
      return [
        `${status.info.whitelabel.AGENTPOLICY3} ${revisionOf(status.revisions, "promotions")}`,
      ];
    }),
  );
  return merge(
    events$.pipe(filter((events) => events.some(isEvent("role.changed", ...REWARD_EVENTS)))),
    policies$.pipe(distinctUntilChanged(), skip(1)),
  );
}
