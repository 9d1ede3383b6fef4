import { randomUUID } from "node:crypto";
import { asyncScheduler, NEVER } from "rxjs";
import { onTestFinished } from "vitest";
import { createRuntime } from "../../src/runtime";
import { createHttp } from "../../src/transport/http";
import { createSocket } from "../../src/transport/socket";
import { memoryStorage } from "../../src/transport/storage";

/** The portal's own streams and stores, signed in to a real server, with no views. */
export function liveClient(origin, token) {
  const runtime = createRuntime({
    http: createHttp({ origin }),
    socket: createSocket({ origin }),
    page: { wakes$: NEVER, networkChanges$: NEVER },
    scheduler: asyncScheduler,
    tabStorage: memoryStorage(),
    deviceStorage: memoryStorage(),
    random: Math.random,
    newKey: randomUUID,
    report: () => undefined,
  });
  runtime.signIn(token);
  const running = runtime.start();
  onTestFinished(() => running.unsubscribe());
  return runtime.stores;
}
