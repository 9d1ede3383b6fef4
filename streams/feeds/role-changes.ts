import { distinctUntilChanged, filter, merge, mergeMap, type Observable, skip } from "rxjs";
import * as z from "zod/mini";
import { isEvent, type LiveEvent } from "../../src/protocol/events";
import type { MessageOf } from "../../src/protocol/live";

const policySchema = z.object({
  info: z.object({ whitelabel: z.object({ AGENTPOLICY3: z.boolean() }) }),
});

/** Emits when the member's role may have changed: by a promotion, or by the operator's policy. */
export function roleChanges(
  events$: Observable<readonly LiveEvent[]>,
  latest$: Observable<MessageOf<"latest">>,
): Observable<unknown> {
  const policies$ = latest$.pipe(
    filter(({ topic }) => topic === "status"),
    mergeMap(({ data }) => {
      const status = policySchema.safeParse(data).data;
      return status ? [status.info.whitelabel.AGENTPOLICY3] : [];
    }),
  );
  return merge(
    events$.pipe(filter((events) => events.some(isEvent("role.changed")))),
    policies$.pipe(distinctUntilChanged(), skip(1)),
  );
}
