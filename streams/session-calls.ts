import {
  catchError,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  NEVER,
  scan,
  skip,
  type Observable,
  switchMap,
  take,
  takeUntil,
  throwError,
} from "rxjs";
import type { Call, InputOf, ResponseOf } from "../src/protocol/call";
import { logout } from "../src/protocol/accounts/session-calls";
import { type Revisions, revisionOf } from "../src/protocol/content/revisions";
import { toCallError } from "../src/protocol/errors";
import { type EventType, isEvent } from "../src/protocol/events";
import { isForAnyone } from "../src/protocol/roles";
import { type CommandSources, type Intent, recoverCommand, sendCommand } from "./feeds/command";
import type { Prompts } from "./feeds/prompts";
import { queryFeed, type QueryState } from "./feeds/query";
import { keepTrying } from "./operators/backoff";
import type { Ports } from "./ports";
import type { Session } from "./session";

export interface QueryOptions {
  /** The events after which the answer is loaded again. */
  readonly refreshOn?: readonly EventType[];
  /** Loads it again on demand. */
  readonly retries$?: Observable<unknown>;
}

/** Queries and commands, bound to whichever session is current. `sessions$` and `revisions$` replay. */
export function sessionCalls(
  sessions$: Observable<Session>,
  ports: Ports,
  prompts: Prompts,
  revisions$: Observable<Revisions>,
) {
  /** The operator has changed what this call shows. */
  const editsOf = ({ content }: Call): Observable<unknown> =>
    content
      ? revisions$.pipe(
          map((revisions) => revisionOf(revisions, content)),
          distinctUntilChanged(),
          skip(1),
        )
      : NEVER;

  function inCurrentSession<T>(work: (sources: CommandSources) => Observable<T>): Observable<T> {
    return sessions$.pipe(
      take(1),
      switchMap((session) =>
        work({ ...ports, http: session.http, nudges$: session.nudges$ }).pipe(
          takeUntil(sessions$.pipe(filter((next) => next !== session))),
        ),
      ),
    );
  }

  function query<C extends Call>(
    call: C,
    input: InputOf<C>,
    { refreshOn = [], retries$ = NEVER }: QueryOptions = {},
  ): Observable<QueryState<ResponseOf<C>>> {
    const matters = isEvent(...refreshOn);
    return sessions$.pipe(
      switchMap(({ http, sources, reloads$, nudges$, link$ }) =>
        queryFeed(() => http.call(call, input), {
          changes$: merge(
            editsOf(call),
            sources.events$.pipe(filter((events) => events.some(matters))),
            // The events before a snapshot are never seen, and any of them may have mattered.
            sources.snapshots$.pipe(filter((snapshot) => !!snapshot && refreshOn.length > 0)),
          ),
          reloads$: merge(reloads$, retries$),
          recoveries$: merge(nudges$, link$.pipe(filter(({ status }) => status !== "offline"))),
          scheduler: ports.scheduler,
        }),
      ),
      // What anyone may see need not blink when someone else starts looking.
      scan((before, state) =>
        isForAnyone(call.access) ? { ...state, data: state.data ?? before.data } : state,
      ),
    );
  }

  return {
    query,
    command: <C extends Call>(
      call: C,
      input: InputOf<C>,
      intent?: Intent,
    ): Observable<ResponseOf<C>> =>
      inCurrentSession((sources) =>
        prompts.askOnRefusal(sendCommand(call, input, sources, intent)),
      ),
    recover: <C extends Call>(call: C): Observable<ResponseOf<C>> =>
      inCurrentSession((sources) => recoverCommand(call, sources)),
  };
}

/** Tells the server that a login is over, trying until it answers. A refusal is an answer too. */
export function endLogin(token: string, ports: Ports): Observable<unknown> {
  return ports.http.call(logout, {}, { token }).pipe(
    catchError((error: unknown) =>
      toCallError(error).outcomeUnknown ? throwError(() => error) : EMPTY,
    ),
    keepTrying({ ...ports, nudges$: ports.page.networkChanges$ }),
  );
}
