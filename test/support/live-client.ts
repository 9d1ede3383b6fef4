import { onTestFinished } from "vitest";
import { createClient } from "../../src/library/client";

/** The portal's own streams and stores, signed in to a real server, with no views. */
export function liveClient(url, token) {
  const client = createClient({ url, token, ports: { report: () => undefined } });
  onTestFinished(client.stop);
  return client.stores;
}
