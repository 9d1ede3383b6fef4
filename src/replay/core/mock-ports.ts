import { asyncScheduler, NEVER } from "rxjs";
import type { Ports } from "../../../streams/ports";
import { createHttp } from "../../transport/http";
import { randomKey } from "../../transport/random-key";
import { createSocket } from "../../transport/socket";
import { memoryStorage } from "../../transport/storage";
import { MOCK_TRANSPORTS } from "./mock-engine";
import type { MockServer } from "./mock-server";

/** The real transport, pointed at a mock server. Its storage is memory, so no real login is near. */
export function mockPorts({ origin, rest }: MockServer, overrides: Partial<Ports> = {}): Ports {
  return {
    http: createHttp({ origin, adapter: rest.adapter }),
    socket: createSocket({ origin, transports: MOCK_TRANSPORTS }),
    page: { wakes$: NEVER, networkChanges$: NEVER },
    scheduler: asyncScheduler,
    tabStorage: memoryStorage(),
    deviceStorage: memoryStorage(),
    random: () => 0.5,
    newKey: randomKey,
    report: (problem, detail) => {
      console.warn(problem, detail);
    },
    ...overrides,
  };
}
