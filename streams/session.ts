import {
  connectable,
  defer,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  NEVER,
  type Observable,
  ReplaySubject,
  share,
  skip,
  startWith,
  type Subscription,
  switchMap,
  take,
} from "rxjs";
import type { Call } from "../src/protocol/call";
import { getEvents, getSnapshot } from "../src/protocol/live/calls";
import { getMemberInfo, type MemberInfo } from "../src/protocol/accounts/member-calls";
import { getStatus } from "../src/protocol/live/topic-calls";
import type { Revisions } from "../src/protocol/content/revisions";
import { hasCode } from "../src/protocol/errors";
import type { Topic, TopicValue } from "../src/protocol/live/topics";
import { chatFeed, type Room } from "./feeds/chat";
import { type Link, linkFeed } from "./feeds/link";
import type { LogSignal } from "./feeds/member-log";
import { memberInfoChanges } from "./feeds/member-info-changes";
import type { FeedSources } from "./feeds/sources";
import { topicFeed } from "./feeds/topic";
import { type LiveSources, liveSources } from "./live-sources";
import { keepTrying } from "./operators/backoff";
import type { HttpPort, Ports } from "./ports";
import { createQueries, type Queries } from "./queries";
import { type CallOutcome, watchedHttp } from "./watched-http";

/** All that one login, or one visit without a login, has to offer to stores and queries. */
export interface Session {
  /** Sends this login's token. */
  readonly http: HttpPort;
  readonly sources: FeedSources;
  readonly queries: Queries;
  readonly log$: Observable<LogSignal>;
  readonly member$: Observable<MemberInfo>;
  readonly link$: Observable<Link>;
  /** The chat room. It is fetched only while something is subscribed. */
  readonly room$: Observable<Room>;
  readonly nudges$: Observable<unknown>;
  /** A resync has loaded its snapshot: whatever was loaded before may be wrong. */
  readonly reloads$: Observable<unknown>;
  /** The server no longer accepts this login. */
  readonly ended$: Observable<unknown>;
  topic$<T extends Topic>(topic: T): Observable<TopicValue<T>>;
  /** Starts the session. Subscribe to the others first. */
  connect(): Subscription;
}

/** Polls only what the member's role may call, and so waits until that role is known. */
function withinRole(http: HttpPort, member$: Observable<MemberInfo>): HttpPort {
  return {
    call: (call, input) =>
      call.access.includes("visitor")
        ? http.call(call, input)
        : member$.pipe(
            take(1),
            switchMap(({ role }) => (call.access.includes(role) ? http.call(call, input) : EMPTY)),
          ),
  };
}

/** A call changed the member, or was refused for something that the page had not been told of. */
function outdatesMember({ call, error }: CallOutcome): boolean {
  if (!error) return call.changesMember === true;
  return hasCode(error, "password_change_required") || hasCode(error, "consent_required");
}

function isWrite({ call, error }: CallOutcome): boolean {
  return !error && call.method !== "GET" && (!call.passive || call.changes !== undefined);
}

/** A member's page is current when its log is. A visitor's is whenever the server answers. */
function linkEvidence(live: LiveSources, outcomes$: Observable<CallOutcome>, signedIn: boolean) {
  const probes: readonly Call[] = signedIn ? [getSnapshot, getEvents] : [getStatus];
  const probed$ = outcomes$.pipe(filter(({ call }) => probes.includes(call)));
  const isCurrent = (signal: LogSignal): boolean =>
    signal.kind === "step" ? signal.step.caughtUp : signal.kind === "snapshot";

  return {
    socketUp$: live.socketUp$,
    failures$: probed$.pipe(filter(({ error }) => !!error && !hasCode(error, "resync_required"))),
    current$: signedIn
      ? live.log$.pipe(map(isCurrent))
      : merge(live.batches$, probed$.pipe(filter(({ error }) => !error))).pipe(map(() => true)),
  };
}

export function createSession(
  ports: Ports,
  token: string | undefined,
  refreshes$: Observable<unknown>,
  revisions$: Observable<Revisions>,
): Session {
  const signedIn = token !== undefined;
  const { http, outcomes$ } = watchedHttp(ports.http, token);
  const live = liveSources({ ...ports, http }, token, refreshes$);
  const { log$, nudges$, pollTicks$, latest$ } = live;

  const snapshots$ = log$.pipe(
    filter((signal) => signal.kind !== "step"),
    map((signal) => (signal.kind === "snapshot" ? signal.snapshot : undefined)),
  );
  const loaded$ = snapshots$.pipe(filter((snapshot) => snapshot !== undefined));
  const events$ = log$.pipe(
    map((signal) => (signal.kind === "step" ? signal.step.events : [])),
    filter((events) => events.length > 0),
  );
  const carried$ = log$.pipe(map((signal) => (signal.kind === "step" ? signal.step.carried : {})));
  const epochs$: Observable<{ epoch: string }> = signedIn ? loaded$ : live.batches$;
  const newEpochs$ = epochs$.pipe(
    distinctUntilChanged((before, after) => before.epoch === after.epoch),
    skip(1),
    share(),
  );
  const reloads$ = signedIn ? loaded$.pipe(skip(1), share()) : newEpochs$;

  const loadMember$ = defer(() => http.call(getMemberInfo, {})).pipe(
    keepTrying({ ...ports, nudges$ }),
  );
  const memberChanges$ = merge(
    reloads$,
    outcomes$.pipe(filter(outdatesMember)),
    memberInfoChanges(events$, latest$),
  );
  const member$ = connectable(
    (signedIn ? memberChanges$.pipe(startWith(null)) : NEVER).pipe(switchMap(() => loadMember$)),
    { connector: () => new ReplaySubject<MemberInfo>(1) },
  );
  const polling = withinRole(http, member$);
  const topicSources = {
    latest$,
    pollTicks$: merge(pollTicks$, reloads$.pipe(map(() => "urgent" as const))),
    http: polling,
    report: ports.report,
  };
  const refusals$ = outcomes$.pipe(filter(({ error }) => hasCode(error, "unauthorized")));
  const link$ = linkFeed({ ...linkEvidence(live, outcomes$, signedIn), ...ports }).pipe(share());
  // Connected from the start, so that a query which opens later does not take the socket for new.
  const catchUps$ = connectable(merge(pollTicks$, live.socketUp$.pipe(filter((up) => up))));
  const queries = createQueries({
    ...live,
    http,
    events$,
    loaded$,
    catchUps$,
    revisions$,
    reloads$,
    writes$: outcomes$.pipe(
      filter(isWrite),
      map(({ call }) => call),
    ),
    recoveries$: merge(nudges$, link$.pipe(filter(({ status }) => status !== "offline"))),
    scheduler: ports.scheduler,
  });

  return {
    http,
    queries,
    sources: { snapshots$, events$, carried$, pollTicks$, http: polling },
    log$,
    member$,
    link$,
    room$: chatFeed({
      pushed$: live.chat$,
      catchUps$: merge(pollTicks$, reloads$, link$.pipe(filter(({ status }) => status === "live"))),
      http: polling,
    }),
    nudges$,
    reloads$,
    ended$: signedIn ? merge(live.revocations$, refusals$).pipe(take(1)) : NEVER,
    topic$: (topic) =>
      newEpochs$.pipe(
        startWith(null),
        switchMap(() => topicFeed(topic, topicSources)),
      ),
    connect() {
      const running = member$.connect();
      running.add(catchUps$.connect());
      running.add(queries.connect());
      running.add(live.connect());
      return running;
    },
  };
}
