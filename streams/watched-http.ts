import { Subject, tap, type Observable } from "rxjs";
import type { Call } from "../src/protocol/call";
import { type CallError, toCallError } from "../src/protocol/errors";
import type { HttpPort } from "./ports";

export interface CallOutcome {
  readonly call: Call;
  readonly error?: CallError;
}

/** An HTTP port that sends one login's token, and tells how each of its calls ended. */
export function watchedHttp(
  http: HttpPort,
  token: string | undefined,
): { http: HttpPort; outcomes$: Observable<CallOutcome> } {
  const outcomes$ = new Subject<CallOutcome>();
  return {
    outcomes$: outcomes$.asObservable(),
    http: {
      call: (call, input, options) =>
        http.call(call, input, { ...options, token }).pipe(
          tap({
            next: () => {
              outcomes$.next({ call });
            },
            error: (error: unknown) => {
              outcomes$.next({ call, error: toCallError(error) });
            },
          }),
        ),
    },
  };
}
