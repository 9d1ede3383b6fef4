import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";

const DEADLINE_MS = 10_000;
const LOOK_EVERY_MS = 20;

/**
 * Returns how to stop taking connections and wait, for up to 10 s, until every call that has begun
 * is answered. It comes before Fastify's own `close`, after which such a call could send no hook.
 */
export function prepareDraining(app: FastifyInstance): () => Promise<void> {
  let inFlight = 0;
  let isDraining = false;

  app.addHook("onRequest", (_request, reply, done) => {
    inFlight++;
    reply.raw.once("close", () => inFlight--);
    done();
  });
  app.addHook("onSend", (_request, reply, payload, done) => {
    if (isDraining) void reply.header("Connection", "close");
    done(null, payload);
  });

  return async () => {
    isDraining = true;
    if (app.server.listening) app.server.close();
    const deadlineMs = performance.now() + DEADLINE_MS;
    while (inFlight > 0 && performance.now() < deadlineMs) await sleep(LOOK_EVERY_MS);
    if (inFlight > 0) app.log.warn({ calls: inFlight }, "Unfinished calls were cut off");
  };
}
