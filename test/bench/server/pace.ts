import { setTimeout as sleep } from "node:timers/promises";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Every process of the machine reads the same clock here. */
export const nowMs = () => Number(process.hrtime.bigint()) / 1e6;

/**
 * Starts work at seeded random moments, as independent players do, until `isOver`. It never waits
 * for what it began, so a slow server gets no less to do. Gives the results in order.
 */
export async function atRate({ perSecond, seed, isOver }, work) {
  const random = xoroshiro128plus(seed);
  const begun = [];
  for (let dueMs = nowMs(); !isOver(begun.length);) {
    dueMs -= (Math.log(1 - uniformFloat64(random)) * 1_000) / perSecond;
    if (dueMs > nowMs()) await sleep(dueMs - nowMs());
    begun.push(work(begun.length));
  }
  return Promise.all(begun);
}
