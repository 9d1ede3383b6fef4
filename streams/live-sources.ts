import {
  distinctUntilChanged,
  filter,
  map,
  merge,
  type Observable,
  share,
  startWith,
  Subject,
  Subscription,
  switchMap,
  take,
  tap,
  throttleTime,
} from "rxjs";
import { type Cursor, type MessageOf, UNAUTHORIZED } from "../src/protocol/live/socket";
import { connectionFeed, type ConnectionSignal } from "./feeds/connection";
import { type LogSignal, memberLog } from "./feeds/member-log";
import { POLL_WHILE_DOWN_MS, pollTicks, stalls } from "./feeds/poll-ticks";
import { messagesNamed } from "./operators/messages-named";
import type { PollTick } from "./operators/poll-with";
import type { Ports } from "./ports";

/** The socket, the poll clock and the log of one login, or of a visitor. All are hot. */
export interface LiveSources {
  readonly socketUp$: Observable<boolean>;
  readonly batches$: Observable<MessageOf<"events">>;
  readonly latest$: Observable<MessageOf<"latest">>;
  readonly hints$: Observable<MessageOf<"stale">>;
  readonly chat$: Observable<MessageOf<"chat">>;
  /** The socket said that this login is over. */
  readonly revocations$: Observable<unknown>;
  /** Reasons to try the server at once. */
  readonly nudges$: Observable<unknown>;
  readonly pollTicks$: Observable<PollTick>;
  /** Silent for a visitor. */
  readonly log$: Observable<LogSignal>;
  /** Sets them running. Subscribe to the others first. */
  connect(): Subscription;
}

/**
 * The three feed each other: the socket resumes from the log's cursor, the log reads the socket
 * and the polls, and the polls follow the socket's health. The subjects here close those loops.
 */
export function liveSources(
  ports: Ports,
  token: string | undefined,
  refreshes$: Observable<unknown>,
): LiveSources {
  const { page, scheduler, report } = ports;
  const signals$ = new Subject<ConnectionSignal>();
  const log$ = new Subject<LogSignal>();
  const ticks$ = new Subject<PollTick>();
  let cursor: Cursor | undefined;

  const batches$ = signals$.pipe(messagesNamed("events", report), share());
  const resyncs$ = signals$.pipe(messagesNamed("resync", report));
  const socketUp$ = signals$.pipe(
    map(({ kind }) => kind === "message"),
    startWith(false),
    distinctUntilChanged(),
  );
  const skips$ = log$.pipe(
    filter((signal) => signal.kind === "step" && signal.step.skipped),
    throttleTime(POLL_WHILE_DOWN_MS, scheduler, { leading: true, trailing: true }),
  );
  const nudges$ = merge(refreshes$, page.wakes$, page.networkChanges$, stalls(scheduler)).pipe(
    share(),
  );

  const noteCursor = (signal: LogSignal): void => {
    if (signal.kind === "step") cursor = signal.step.cursor;
    if (signal.kind === "snapshot")
      cursor = { epoch: signal.snapshot.epoch, seq: signal.snapshot.seq };
  };
  const auth = () => (token === undefined ? {} : { token, ...cursor });
  const connection$ = connectionFeed({ ...ports, nudges$, auth });

  function connect(): Subscription {
    const running = new Subscription();
    running.add(
      pollTicks({ socketUp$, nudges$: merge(nudges$, skips$), scheduler }).subscribe(ticks$),
    );
    if (token === undefined) {
      running.add(connection$.subscribe(signals$));
      return running;
    }

    const firstSnapshot$ = log$.pipe(
      filter(({ kind }) => kind === "snapshot"),
      take(1),
    );
    running.add(firstSnapshot$.pipe(switchMap(() => connection$)).subscribe(signals$));
    running.add(
      memberLog({ ...ports, pushed$: batches$, resyncs$, pollTicks$: ticks$, nudges$ })
        .pipe(tap(noteCursor))
        .subscribe(log$),
    );
    return running;
  }

  return {
    socketUp$,
    batches$,
    latest$: signals$.pipe(messagesNamed("latest", report), share()),
    hints$: signals$.pipe(messagesNamed("stale", report), share()),
    chat$: signals$.pipe(messagesNamed("chat", report)),
    revocations$: signals$.pipe(filter(endsLogin)),
    nudges$,
    pollTicks$: ticks$.asObservable(),
    log$: log$.asObservable(),
    connect,
  };
}

export function endsLogin(signal: ConnectionSignal): boolean {
  if (signal.kind === "refused") return signal.reason === UNAUTHORIZED;
  return signal.kind === "message" && signal.name === "revoked";
}
