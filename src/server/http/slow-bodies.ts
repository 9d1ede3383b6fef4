import type { FastifyInstance } from "fastify";
import { refusal } from "../../protocol/errors";
import { sendFailure } from "./failures";

const AT_LEAST_MS = 30_000;
/** A poor mobile connection. */
const BYTES_PER_MS = 15;

/** Gives a body as long as its call's largest would take on a slow link, and then says why it failed. */
export function limitSlowBodies(app: FastifyInstance, atLeastMs = AT_LEAST_MS): void {
  app.addHook("preParsing", (request, reply, payload, done) => {
    if (request.method !== "GET" && !request.raw.complete) {
      const giveUp = (): void => {
        if (!request.raw.complete && !reply.sent)
          sendFailure(refusal("request_timeout"), request, reply.header("Connection", "close"));
      };
      const timer = setTimeout(
        giveUp,
        Math.max(atLeastMs, request.routeOptions.bodyLimit / BYTES_PER_MS),
      );
      reply.raw.once("close", () => clearTimeout(timer));
    }
    done(null, payload);
  });
}
