import pTimeout from "p-timeout";
import { hasCode } from "../../protocol/errors";
import type { Services } from "../services";

const MIN_WAIT_MS = 30_000;
const RUN_FOR_MS = 60_000;
const MAX_FAILURES_IN_A_ROW = 3;

/** The older a thing is, the less often it is asked about. */
export function nextCheck(now: Date, since: Date, maxWaitMs: number): Date {
  const waitMs = (now.getTime() - since.getTime()) / 2;
  return new Date(now.getTime() + Math.min(Math.max(waitMs, MIN_WAIT_MS), maxWaitMs));
}

/** A server that is stopping does not wait for a provider. */
export function unlessStopped<T>({ signal }: Services, answer: T | Promise<T>): Promise<T> {
  return pTimeout(Promise.resolve(answer), { milliseconds: Infinity, signal });
}

/** Says whether the work got its answers. A provider's failure has been logged where it happened. */
export async function isAnswered(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (hasCode(error, "provider_unavailable")) return false;
    throw error;
  }
}

/**
 * Asks a provider about each thing that `claim` gives, which must put off its next turn. A provider
 * that keeps failing is left in peace until the job's next run.
 */
export async function pollEach<T>(
  claim: () => Promise<T | undefined>,
  ask: (item: T) => Promise<unknown>,
): Promise<void> {
  const endMs = performance.now() + RUN_FOR_MS;
  for (let failures = 0; failures < MAX_FAILURES_IN_A_ROW && performance.now() < endMs;) {
    const item = await claim();
    if (item === undefined) return;
    failures = (await isAnswered(ask(item))) ? 0 : failures + 1;
  }
}
