import { Subject } from "rxjs";
import type { Ports } from "../../../streams/ports";
import { createRuntime } from "../../runtime";
import type { Runtime } from "../../stores/runtime-api";
import { mockPorts } from "./mock-ports";
import type { MockServer } from "./mock-server";

export interface MockClient {
  readonly runtime: Runtime;
  readonly ports: Ports;
  /** Stands in for the browser's news of the tab and the network. */
  readonly page: { readonly wakes$: Subject<void>; readonly networkChanges$: Subject<void> };
  /** What the client has stepped over, such as a malformed event. */
  readonly reports: readonly string[];
  readonly stop: () => void;
}

export interface ClientOptions extends Partial<Ports> {
  readonly signedIn?: boolean;
}

/** The real client, with no views, started against a mock server. */
export function startClient(server: MockServer, options: ClientOptions = {}): MockClient {
  const { signedIn = true, ...overrides } = options;
  const page = { wakes$: new Subject<void>(), networkChanges$: new Subject<void>() };
  const reports: string[] = [];
  const ports = mockPorts(server, {
    page,
    report: (problem) => reports.push(problem),
    ...overrides,
  });
  const runtime = createRuntime(ports);
  if (signedIn) runtime.signIn(server.account.token);
  const running = runtime.start();
  return { runtime, ports, page, reports, stop: () => running.unsubscribe() };
}
