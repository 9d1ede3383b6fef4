import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Call } from "../../protocol/call";
import { refusal } from "../../protocol/errors";
import type { Services } from "../services";

const WINDOW_MS = 5 * 60_000;

/** Counts each caller's uses of one call against its declared limit, on this node. */
export function rateLimiter(
  app: FastifyInstance,
  { rateLimit }: Call,
  { installation }: Services,
): (request: FastifyRequest, scope: string) => Promise<void> {
  if (rateLimit === undefined) return () => Promise.resolve();

  const scopes = new WeakMap<FastifyRequest, string>();
  const count = app.createRateLimit({
    max: rateLimit,
    timeWindow: WINDOW_MS,
    keyGenerator: (request) => scopes.get(request) ?? request.ip,
  });

  return async (request, scope) => {
    if (!installation.settings.rateLimit) return;
    scopes.set(request, scope);
    const usage = await count(request);
    if (!usage.isAllowed && usage.isExceeded) throw refusal("too_many_requests");
  };
}
