import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import type { Services } from "../services";

const WINDOW_SECONDS = 5 * 60;

/** Counts one use by a caller, and says whether it is within the limit. */
export type Allowance = (scope: string) => Promise<boolean>;

/**
 * Lets each caller do one thing `limit` times in five minutes. With Redis all nodes count together.
 * Without it, and while it is away, each counts for itself.
 */
export function allowance(
  { installation, redis }: Services,
  name: string,
  limit: number | undefined,
): Allowance {
  if (limit === undefined) return () => Promise.resolve(true);

  const rule = { points: limit, duration: WINDOW_SECONDS };
  const onThisNode = new RateLimiterMemory(rule);
  const counter = redis
    ? new RateLimiterRedis({
        ...rule,
        storeClient: redis.client,
        keyPrefix: `${redis.prefix}:rate:${name}`,
        insuranceLimiter: onThisNode,
      })
    : onThisNode;

  return async (scope) => {
    try {
      if (installation.settings.rateLimit) await counter.consume(scope);
      return true;
    } catch (error) {
      if (error instanceof RateLimiterRes) return false;
      throw error;
    }
  };
}
