import { useCallback, useEffect, useState } from "react";
import { Subject } from "rxjs";
import { LOADING, type QueryState } from "../../../streams/feeds/query";
import { type Call, callName, type InputOf, type ResponseOf } from "../../protocol/call";
import type { EventType } from "../../protocol/events";
import { useRuntime } from "./runtime-context";

export interface Query<T> extends QueryState<T> {
  readonly retry: () => void;
}

/**
 * Reads a call, and reads it again after the listed events, a resync or a change of login.
 * `input` and `refreshOn` are compared by value. Another input aborts the request and starts empty;
 * with `keepPrevious`, the last answer shows until the next one comes. With `skip`, nothing is read.
 */
export function useQuery<C extends Call>(
  call: C,
  input: InputOf<C>,
  {
    refreshOn = [],
    keepPrevious = false,
    skip = false,
  }: { refreshOn?: readonly EventType[]; keepPrevious?: boolean; skip?: boolean } = {},
): Query<ResponseOf<C>> {
  const { query } = useRuntime();
  const [retries$] = useState(() => new Subject<void>());
  const [answered, setAnswered] = useState<{
    question: string;
    state: QueryState<ResponseOf<C>>;
    previous?: ResponseOf<C>;
  }>();
  const question = JSON.stringify([input, refreshOn, callName(call), skip]);

  useEffect(() => {
    if (skip) return undefined;
    const [asked, events] = JSON.parse(question) as [InputOf<C>, EventType[]];
    const subscription = query(call, asked, { refreshOn: events, retries$ }).subscribe((state) =>
      setAnswered((before) => {
        const last =
          before?.question === question
            ? before.previous
            : (before?.state.data ?? before?.previous);
        return { question, state, previous: state.loading ? last : undefined };
      }),
    );
    return () => subscription.unsubscribe();
  }, [query, call, question, retries$, skip]);

  const retry = useCallback(() => retries$.next(), [retries$]);
  const isCurrent = answered?.question === question;
  const state = isCurrent ? answered.state : LOADING;
  const previous = isCurrent ? answered.previous : (answered?.state.data ?? answered?.previous);
  return { ...state, data: state.data ?? (keepPrevious ? previous : undefined), retry };
}
