import { useCallback, useEffect, useState } from "react";
import { Subject } from "rxjs";
import { LOADING, type QueryState } from "../../../streams/feeds/query";
import { type Call, callName, type InputOf, type ResponseOf } from "../../protocol/call";
import { useRuntime } from "./runtime-context";

export interface Query<T> extends QueryState<T> {
  readonly retry: () => void;
}

/**
 * Reads a call, and reads it again when its declaration says so, after a resync and with another
 * login. `input` is compared by value. Another input starts from its last answer if that was kept,
 * and otherwise empty, or with `keepPrevious` from what was showing. With `skip`, nothing is read.
 */
export function useQuery<C extends Call>(
  call: C,
  input: InputOf<C>,
  { keepPrevious = false, skip = false } = {},
): Query<ResponseOf<C>> {
  const { query, peek } = useRuntime();
  const [retries$] = useState(() => new Subject<void>());
  const [answered, setAnswered] = useState<{
    question: string;
    state: QueryState<ResponseOf<C>>;
    previous?: ResponseOf<C>;
  }>();
  const question = JSON.stringify([input, callName(call), skip]);

  useEffect(() => {
    if (skip) return undefined;
    const [asked] = JSON.parse(question) as [InputOf<C>];
    const subscription = query(call, asked, retries$).subscribe((state) =>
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
  const state = isCurrent ? answered.state : skip ? LOADING : peek(call, input);
  const previous = isCurrent ? answered.previous : (answered?.state.data ?? answered?.previous);
  return { ...state, data: state.data ?? (keepPrevious ? previous : undefined), retry };
}
