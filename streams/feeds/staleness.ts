import { filter, map, merge, type Observable } from "rxjs";
import type { Call } from "../../src/protocol/call";
import type { LiveEvent } from "../../src/protocol/events";
import type { MessageOf } from "../../src/protocol/live/socket";
import { causesOf } from "../../src/protocol/live/staleness";

/** All are hot. */
export interface StalenessSources {
  readonly events$: Observable<readonly LiveEvent[]>;
  readonly latest$: Observable<MessageOf<"latest">>;
  readonly hints$: Observable<MessageOf<"stale">>;
  /** A snapshot has loaded. The events before it are never seen. */
  readonly loaded$: Observable<unknown>;
  /** A poll is due, or the socket has come up. A hint that was missed is never sent again. */
  readonly catchUps$: Observable<unknown>;
}

/** Only an event's type has a dot in it. */
const isLogged = (cause: string): boolean => cause.includes(".");
/** The lobby is open all day, and a game launched in another tab is not worth asking after. */
const isPolled = (cause: string): boolean => !isLogged(cause) && cause !== "games";

/** Emits whenever something that the call's declaration names has happened, or may have unseen. */
export function stalenessOf(call: Call, sources: StalenessSources): Observable<unknown> {
  const causes: readonly string[] = causesOf(call);
  const heard$ = merge(
    sources.events$.pipe(map((events) => events.map(({ type }) => type))),
    sources.latest$.pipe(map(({ topic }) => [topic])),
    sources.hints$.pipe(map(({ subjects }) => subjects)),
  );
  return merge(
    heard$.pipe(filter((names) => names.some((name) => causes.includes(name)))),
    sources.loaded$.pipe(filter(() => causes.some(isLogged))),
    sources.catchUps$.pipe(filter(() => causes.some(isPolled))),
  );
}
