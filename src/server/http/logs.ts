import { randomUUID } from "node:crypto";
import { type FastifyInstance, type FastifyServerOptions, LogController } from "fastify";
import type { Config } from "../config";
import { isOutage } from "../db/postgres";

/** Only these fields: a driver's error also holds the row, and an HTTP client's the whole request. */
function describeError(thrown: unknown): {
  type: string;
  message: string;
  stack: string;
  code?: unknown;
} {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { name: type, message, stack = "", code } = error as NodeJS.ErrnoException;
  return { type, message, code, stack: isOutage(error) ? "" : stack };
}

/** JSON lines on stderr. No line has a header, a body, or an address's query or ids. */
export function logOptions({ logLevel }: Config): FastifyServerOptions {
  return {
    logger: {
      level: logLevel,
      stream: process.stderr,
      formatters: { level: (level) => ({ level }) },
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      serializers: { err: describeError, req: ({ method }) => ({ method }) },
    },
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
  };
}

/** One line for each answer, under the id that the answer carries as `X-Request-Id`. */
export function logCalls(app: FastifyInstance): void {
  app.addHook("onRequest", (request, reply, done) => {
    void reply.header("X-Request-Id", request.id);
    done();
  });
  app.addHook("onResponse", ({ method, routeOptions: { url: route }, ip, log }, reply, done) => {
    const line = { method, route, status: reply.statusCode, ms: Math.round(reply.elapsedTime), ip };
    log[route === "/healthz" || route === "/*" ? "debug" : "info"](line, "Answered");
    done();
  });
}
