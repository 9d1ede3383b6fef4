import {
  catchError,
  defer,
  EMPTY,
  filter,
  map,
  type Observable,
  retry,
  tap,
  throwError,
} from "rxjs";
import { type Call, callName, type InputOf, type ResponseOf } from "../../src/protocol/call";
import { getOutcome } from "../../src/protocol/calls/live";
import { hasCode, toCallError } from "../../src/protocol/errors";
import { backoff, type BackoffSources } from "../operators/backoff";
import type { Ports } from "../ports";

const RETRIES = 2;

export type CommandSources = BackoffSources & Pick<Ports, "http" | "tabStorage" | "newKey">;

const slotOf = (call: Call): string => `key:${callName(call)}`;

/**
 * Makes a call that changes something. A keyed call keeps one key, across retries and reloads,
 * until the server has said that the key committed; so however often it is sent, it happens once.
 */
export function sendCommand<C extends Call>(
  call: C,
  input: InputOf<C>,
  sources: CommandSources,
): Observable<ResponseOf<C>> {
  const { http, tabStorage, newKey } = sources;
  if (!call.keyed) return http.call(call, input);

  return defer(() => {
    const slot = slotOf(call);
    const idempotencyKey = tabStorage.get(slot) ?? newKey();
    tabStorage.set(slot, idempotencyKey);

    return http.call(call, input, { idempotencyKey }).pipe(
      retry({
        count: RETRIES,
        delay: (error: unknown, attempt) =>
          toCallError(error).outcomeUnknown ? backoff(attempt, sources) : throwError(() => error),
      }),
      tap({
        next: () => {
          tabStorage.remove(slot);
        },
        error: (error: unknown) => {
          if (hasCode(error, "idempotency_conflict")) tabStorage.remove(slot);
        },
      }),
    );
  });
}

/** The result of an earlier try at this call whose reply was lost, if that try committed. */
export function recoverCommand<C extends Call>(
  call: C,
  { http, tabStorage }: CommandSources,
): Observable<ResponseOf<C>> {
  return defer(() => {
    const slot = slotOf(call);
    const key = tabStorage.get(slot);
    if (key === undefined) return EMPTY;

    return http.call(getOutcome, { call: callName(call), key }).pipe(
      filter(({ committed }) => committed && tabStorage.get(slot) === key),
      map(({ result }) => call.response.parse(result) as ResponseOf<C>),
      tap(() => {
        tabStorage.remove(slot);
      }),
      // The key stays, so the next try is still safe.
      catchError(() => EMPTY),
    );
  });
}
