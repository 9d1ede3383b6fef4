import {
  asyncScheduler,
  defer,
  distinctUntilChanged,
  map,
  type Observable,
  skip,
  startWith,
  filter,
  fromEvent,
  merge,
  NEVER,
} from "rxjs";
import type { PagePort, Ports } from "../../streams/ports";
import { lazyHttp } from "./lazy-http";
import { lazySocket } from "./lazy-socket";
import { randomKey } from "./random-key";
import { shieldedHttp } from "./shielded-http";
import { memoryStorage } from "./storage";

/** From Wi-Fi to mobile data a phone may never go offline. Only Chromium tells of it. */
function changesOfMedium(): Observable<unknown> {
  const { connection } = navigator as { connection?: EventTarget & { type?: string } };
  if (!connection) return NEVER;
  // The event also comes with each new estimate of the speed.
  return defer(() =>
    fromEvent(connection, "change").pipe(
      startWith(null),
      map(() => connection.type),
      distinctUntilChanged(),
      skip(1),
    ),
  );
}

function pagePort(): PagePort {
  if (typeof document === "undefined") return { wakes$: NEVER, networkChanges$: NEVER };
  const wakes$ = merge(
    fromEvent(document, "visibilitychange").pipe(filter(() => !document.hidden)),
    fromEvent(document, "resume"),
    fromEvent<PageTransitionEvent>(window, "pageshow").pipe(filter((show) => show.persisted)),
  );
  return {
    wakes$,
    networkChanges$: merge(
      fromEvent(window, "online"),
      fromEvent(window, "offline"),
      changesOfMedium(),
      // A phone may cut off a page that is out of view, however briefly, and never tell it.
      wakes$.pipe(filter(() => navigator.maxTouchPoints > 0)),
    ),
  };
}

/** Ports to a real server, in a page or in Node. They keep nothing past the process. */
export function serverPorts(origin: string, language?: () => string): Ports {
  return {
    http: shieldedHttp(lazyHttp({ origin, language })),
    socket: lazySocket({ origin }),
    page: pagePort(),
    scheduler: asyncScheduler,
    tabStorage: memoryStorage(),
    deviceStorage: memoryStorage(),
    random: Math.random,
    newKey: randomKey,
    report: (problem, detail) => {
      console.warn(problem, detail);
    },
  };
}
