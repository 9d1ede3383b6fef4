import { asyncScheduler, filter, fromEvent, merge } from "rxjs";
import type { Ports } from "../../streams/ports";
import { apiOrigin } from "./api-origin";
import { createHttp } from "./http";
import { lazySocket } from "./lazy-socket";
import { randomKey } from "./random-key";
import { shieldedHttp } from "./shielded-http";
import { browserStorage } from "./storage";

/** The ports of a real page, talking to its server. */
export function browserPorts(language: () => string): Ports {
  const origin = apiOrigin();
  return {
    http: shieldedHttp(createHttp({ origin, language })),
    socket: lazySocket({ origin }),
    page: {
      wakes$: merge(
        fromEvent(document, "visibilitychange").pipe(filter(() => !document.hidden)),
        fromEvent(document, "resume"),
        fromEvent<PageTransitionEvent>(window, "pageshow").pipe(filter((show) => show.persisted)),
      ),
      networkChanges$: merge(fromEvent(window, "online"), fromEvent(window, "offline")),
    },
    scheduler: asyncScheduler,
    tabStorage: browserStorage("sessionStorage"),
    deviceStorage: browserStorage("localStorage"),
    random: Math.random,
    newKey: randomKey,
    report: (problem, detail) => {
      console.warn(problem, detail);
    },
  };
}
