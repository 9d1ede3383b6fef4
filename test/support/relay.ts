import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** Stands between a server and its PostgreSQL, on loopback, and can stop passing bytes on. */
export async function relayTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  let isHung = false;

  const relay = createServer((near) => {
    const far = connect(target);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => undefined));
    if (!isHung) near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  url.host = `127.0.0.1:${relay.address().port}`;

  const close = () => (relay.close(), sockets.forEach((socket) => socket.destroy()));
  onTestFinished(close);
  /** Open connections go silent while new ones work, as in a failover. */
  const silence = () => sockets.forEach((socket) => socket.unpipe().pause());
  return {
    url: url.href,
    close,
    silence,
    hang: () => ((isHung = true), silence()),
    recover: () => (isHung = false),
  };
}
