import { distinctUntilChanged, filter, merge, mergeMap, type Observable, startWith } from "rxjs";
import { topicCalls } from "../../src/protocol/live/topic-calls";
import type { MessageOf } from "../../src/protocol/live/socket";
import { type Topic, topicSchemas, type TopicValue } from "../../src/protocol/live/topics";
import { newestWins } from "../operators/newest-wins";
import { type PollTick, pollWith } from "../operators/poll-with";
import type { HttpPort, Report } from "../ports";

export interface TopicSources {
  readonly latest$: Observable<MessageOf<"latest">>;
  readonly pollTicks$: Observable<PollTick>;
  readonly http: HttpPort;
  readonly report: Report;
}

/** Every reading has a new version. One that says the same as the last need not be painted. */
function sameData(before: object, after: object): boolean {
  return JSON.stringify({ ...before, version: 0 }) === JSON.stringify({ ...after, version: 0 });
}

/** The newest value of a topic that either the socket or a poll has reported. */
export function topicFeed<T extends Topic>(
  topic: T,
  { latest$, pollTicks$, http, report }: TopicSources,
): Observable<TopicValue<T>> {
  const pushed$ = latest$.pipe(
    filter((message) => message.topic === topic),
    mergeMap(({ version, data }) => {
      const parsed = topicSchemas[topic].safeParse(data);
      if (parsed.success) return [{ ...parsed.data, version }];
      report(`Malformed "${topic}" topic`, data);
      return [];
    }),
  );
  const call: (typeof topicCalls)[Topic] = topicCalls[topic];
  const polled$ = pollTicks$.pipe(
    startWith("urgent" as const),
    pollWith(() => http.call(call, {})),
  );
  // Both were checked against this topic's schema, which the compiler cannot follow through `T`.
  const reports$: Observable<unknown> = merge(pushed$, polled$);
  return (reports$ as Observable<TopicValue<T>>).pipe(
    newestWins(),
    distinctUntilChanged<TopicValue<T>>(sameData),
  );
}
