import {
  catchError,
  concatMap,
  defer,
  EMPTY,
  type Observable,
  of,
  retry,
  switchMap,
  tap,
  throwError,
} from "rxjs";
import {
  type Call,
  callName,
  type InputOf,
  type ResponseOf,
  withoutPasswords,
} from "../../src/protocol/call";
import { getOperatorOutcome, getOutcome } from "../../src/protocol/live/calls";
import { hasCode, ownRefusal, toCallError, unanswered } from "../../src/protocol/errors";
import { backoff, type BackoffSources } from "../operators/backoff";
import type { HttpPort, Ports } from "../ports";
import { openTries } from "./open-tries";

const RETRIES = 2;
/** After this, the user may have seen the first one arrive, and may mean a second. */
export const RETRY_WINDOW_MS = 60_000;
/** No request is still on its way after this. */
const IN_FLIGHT_MS = 10 * 60_000;

export type CommandSources = BackoffSources & Pick<Ports, "http" | "tabStorage" | "newKey">;

/** One opening of a form, and the key that it sent last. */
export interface Intent {
  key?: string;
}

function outcomeOf(call: Call, key: string, http: HttpPort) {
  const asking = call.access.includes("operator") ? getOperatorOutcome : getOutcome;
  return http.call(asking, { call: callName(call), key });
}

/**
 * Makes a call that changes something. A keyed request keeps its key until the server answers, so
 * it happens once however often it is sent; any other input gets a key of its own. The same input
 * from another form, or much later, may be a retry or a second action. If the first one committed,
 * it is then refused once, since success would claim a second and a new key might pay twice.
 */
export function sendCommand<C extends Call>(
  call: C,
  input: InputOf<C>,
  sources: CommandSources,
  intent: Intent = {},
): Observable<ResponseOf<C>> {
  const { http, tabStorage, newKey, scheduler } = sources;
  if (!call.keyed) return http.call(call, input);
  const tries = openTries(call, tabStorage);
  const request = withoutPasswords(input);

  function send(key: string, wasUnanswered: boolean): Observable<ResponseOf<C>> {
    let isInDoubt = wasUnanswered;
    intent.key = key;
    tries.keep({ key, request, sentAtMs: scheduler.now() });

    return http.call(call, input, { idempotencyKey: key }).pipe(
      tap({ error: (error: unknown) => (isInDoubt ||= toCallError(error).outcomeUnknown) }),
      retry({
        count: RETRIES,
        delay: (error: unknown, attempt) =>
          toCallError(error).outcomeUnknown ? backoff(attempt, sources) : throwError(() => error),
      }),
      tap(() => tries.close(key)),
      catchError((error: unknown) => {
        // A refusal, such as a rate limit, says nothing of what became of a try before it.
        if (!isInDoubt || hasCode(error, "idempotency_conflict")) tries.close(key);
        const { status, message } = toCallError(error);
        throw status === 0 ? unanswered("unconfirmed", message) : error;
      }),
    );
  }

  return defer(() => {
    const open = tries.all().find((sent) => sent.request === request);
    if (!open) return send(newKey(), false);
    if (open.key === intent.key && scheduler.now() - open.sentAtMs < RETRY_WINDOW_MS)
      return send(open.key, true);

    return outcomeOf(call, open.key, http).pipe(
      switchMap(({ committed }) => {
        if (!committed) return send(open.key, true);
        tries.close(open.key);
        throw ownRefusal("idempotency_conflict", 409);
      }),
    );
  });
}

/** The results of earlier tries at this call that committed unanswered. Each is given once. */
export function recoverCommand<C extends Call>(
  call: C,
  { http, tabStorage, scheduler }: CommandSources,
): Observable<ResponseOf<C>> {
  if (!call.keyed) return EMPTY;
  const tries = openTries(call, tabStorage);

  return defer(tries.all).pipe(
    concatMap(({ key, sentAtMs }) =>
      outcomeOf(call, key, http).pipe(
        switchMap(({ committed, result }) => {
          if (committed) {
            const earlier = call.response.parse(result) as ResponseOf<C>;
            return tries.close(key) ? of(earlier) : EMPTY;
          }
          if (scheduler.now() - sentAtMs > IN_FLIGHT_MS) tries.close(key);
          return EMPTY;
        }),
        // The try stays open, so sending it again is still safe.
        catchError(() => EMPTY),
      ),
    ),
  );
}
