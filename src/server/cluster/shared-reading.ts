import { setTimeout as sleep } from "node:timers/promises";
import type { RedisLink } from "./redis";

const LIFE_MS = 1_000;
const LOOK_EVERY_MS = 25;

/** Claims the key with an empty value, or else gives what it holds and how long it has to live. */
const CLAIM = `
  if redis.call('set', KEYS[1], '', 'nx', 'px', ARGV[1]) then return nil end
  return { redis.call('get', KEYS[1]), redis.call('pttl', KEYS[1]) }`;

export interface Dated<T> {
  readonly value: T;
  /** On this process's `performance.now()`. The reading began no earlier. */
  readonly begunAtMs: number;
}

/**
 * Reads at most once a second between all nodes: the first to ask reads, and the others take its
 * result. Without Redis, or while it is away, each reads for itself.
 */
export async function sharedReading<T>(
  redis: RedisLink | undefined,
  name: string,
  read: () => Promise<T>,
): Promise<Dated<T>> {
  const firstAskedAtMs = performance.now();
  let askedAtMs = firstAskedAtMs;

  while (redis && askedAtMs - firstAskedAtMs < LIFE_MS) {
    const key = `${redis.prefix}:reading:${name}`;
    const held = (await redis.client.eval(CLAIM, 1, key, LIFE_MS).catch(() => undefined)) as
      [json: string, leftMs: number] | null | undefined;
    if (held === undefined) break;

    if (held === null) {
      const value = await read();
      // Later than this, the key is another node's claim.
      if (performance.now() - askedAtMs < LIFE_MS)
        redis.client.set(key, JSON.stringify(value), "KEEPTTL", "XX").catch(() => undefined);
      return { value, begunAtMs: askedAtMs };
    }

    const [json, leftMs] = held;
    if (json) return { value: JSON.parse(json) as T, begunAtMs: askedAtMs - (LIFE_MS - leftMs) };
    await sleep(LOOK_EVERY_MS);
    askedAtMs = performance.now();
  }
  return { value: await read(), begunAtMs: askedAtMs };
}
