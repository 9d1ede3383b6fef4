import {
  catchError,
  debounceTime,
  defer,
  filter,
  Subject,
  map,
  merge,
  type Observable,
  of,
  scan,
  type SchedulerLike,
  startWith,
  switchMap,
  tap,
  throttleTime,
} from "rxjs";
import { type CallError, toCallError } from "../../src/protocol/errors";
import { runInTurn } from "../operators/run-in-turn";

/** How long after a failure of the server or the network a query tries again by itself. */
const RETRY_MS = 5_000;

export interface QueryState<T> {
  /** The last answer. It stays while a refresh runs, and when a refresh fails. */
  readonly data: T | undefined;
  /** When `data` came, by the scheduler. */
  readonly answeredAtMs?: number;
  readonly error: CallError | undefined;
  readonly loading: boolean;
}

export const LOADING: QueryState<never> = { data: undefined, error: undefined, loading: true };

interface QuerySources<T> {
  /** What shows until the first answer. */
  readonly start: QueryState<T>;
  /** The answer may have changed. A request in flight finishes first. */
  readonly changes$: Observable<unknown>;
  /** A lone change is acted on at once, and a run of them this often, the last one included. */
  readonly paceMs: number;
  /** The answer must be loaded again. A request in flight is aborted. */
  readonly reloads$: Observable<unknown>;
  /** The server can be reached again, so a failed request is worth repeating. */
  readonly recoveries$: Observable<unknown>;
  readonly scheduler: SchedulerLike;
}

/** One request, kept fresh. It never fails or completes; teardown aborts what is in flight. */
export function queryFeed<T>(
  request: () => Observable<T>,
  { start, changes$, paceMs, reloads$, recoveries$, scheduler }: QuerySources<T>,
): Observable<QueryState<T>> {
  type Patch = Partial<QueryState<T>>;

  const load = (): Observable<Patch> =>
    defer(request).pipe(
      map((data): Patch => ({
        data,
        answeredAtMs: scheduler.now(),
        error: undefined,
        loading: false,
      })),
      catchError((error: unknown) => of({ error: toCallError(error), loading: false })),
      startWith({ loading: true }),
    );

  return defer(() => {
    let failed = false;
    const outages$ = new Subject<void>();
    const triggers$ = merge(
      changes$.pipe(throttleTime(paceMs, scheduler, { leading: true, trailing: true })),
      merge(recoveries$, outages$.pipe(debounceTime(RETRY_MS, scheduler))).pipe(
        filter(() => failed),
      ),
    );

    return reloads$.pipe(
      startWith(null),
      switchMap(() => triggers$.pipe(startWith(null), runInTurn(load))),
      scan((state: QueryState<T>, patch) => ({ ...state, ...patch }), start),
      tap(({ error, loading }) => {
        failed = error !== undefined;
        if (!loading && error?.outcomeUnknown) outages$.next();
      }),
    );
  });
}
