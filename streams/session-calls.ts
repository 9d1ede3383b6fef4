import {
  catchError,
  EMPTY,
  filter,
  scan,
  type Observable,
  switchMap,
  take,
  takeUntil,
  throwError,
} from "rxjs";
import type { Call, InputOf, ResponseOf } from "../src/protocol/call";
import { logout } from "../src/protocol/accounts/member-calls";
import { toCallError } from "../src/protocol/errors";
import { isForAnyone } from "../src/protocol/roles";
import { type CommandSources, type Intent, recoverCommand, sendCommand } from "./feeds/command";
import type { Prompts } from "./feeds/prompts";
import { LOADING, type QueryState } from "./feeds/query";
import { keepTrying } from "./operators/backoff";
import type { Ports } from "./ports";
import type { Session } from "./session";

/** Queries and commands, bound to whichever session is current. `sessions$` replays. */
export function sessionCalls(sessions$: Observable<Session>, ports: Ports, prompts: Prompts) {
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
    retries$?: Observable<unknown>,
  ): Observable<QueryState<ResponseOf<C>>> {
    return sessions$.pipe(
      switchMap(({ queries }) => queries.read(call, input, retries$)),
      // What anyone may see need not blink when someone else starts looking.
      scan((before, state) =>
        isForAnyone(call.access) ? { ...before, ...state, data: state.data ?? before.data } : state,
      ),
    );
  }

  function peek<C extends Call>(call: C, input: InputOf<C>): QueryState<ResponseOf<C>> {
    let state: QueryState<ResponseOf<C>> = LOADING;
    sessions$.subscribe(({ queries }) => (state = queries.peek(call, input))).unsubscribe();
    return state;
  }

  return {
    query,
    peek,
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
