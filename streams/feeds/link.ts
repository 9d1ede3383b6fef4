import {
  distinctUntilChanged,
  map,
  merge,
  type Observable,
  scan,
  type SchedulerLike,
  startWith,
} from "rxjs";

export interface Link {
  readonly status: "live" | "polling" | "offline";
  /** While offline: when the server last confirmed what is on screen, if it ever did. */
  readonly staleSinceMs: number | null;
}

export const STARTING_LINK: Link = { status: "polling", staleSinceMs: null };

interface LinkSources {
  readonly socketUp$: Observable<boolean>;
  /** Emits each time the server is heard from: whether the page now holds all that it has. */
  readonly current$: Observable<boolean>;
  /** Emits when a request that would have made the page current fails. */
  readonly failures$: Observable<unknown>;
  readonly scheduler: SchedulerLike;
}

interface Facts {
  readonly up: boolean;
  readonly current: boolean;
  readonly failed: boolean;
  readonly confirmedAtMs: number | null;
}

type Update = (facts: Facts) => Partial<Facts>;

const NO_FACTS: Facts = { up: false, current: false, failed: false, confirmedAtMs: null };

function toLink({ up, failed, confirmedAtMs }: Facts): Link {
  if (failed) return { status: "offline", staleSinceMs: confirmedAtMs };
  return { status: up ? "live" : "polling", staleSinceMs: null };
}

/** How the page is kept current, if it is. A failed poll does not count beside a healthy socket. */
export function linkFeed(sources: LinkSources): Observable<Link> {
  const { socketUp$, current$, failures$, scheduler } = sources;
  const confirmed: Update = () => ({
    current: true,
    failed: false,
    confirmedAtMs: scheduler.now(),
  });
  const fellBehind: Update = () => ({ current: false });
  const failed: Update = ({ up, current }) => ({ failed: !(up && current) });

  return merge(
    socketUp$.pipe(map((up) => () => ({ up }))),
    current$.pipe(map((current) => (current ? confirmed : fellBehind))),
    failures$.pipe(map(() => failed)),
  ).pipe(
    scan((facts: Facts, update: Update) => ({ ...facts, ...update(facts) }), NO_FACTS),
    map(toLink),
    startWith(STARTING_LINK),
    distinctUntilChanged((before, after) => before.status === after.status),
  );
}
