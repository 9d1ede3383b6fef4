import pLimit, { type LimitFunction } from "p-limit";
import { refusal } from "../../protocol/errors";

/** Lets each caller do only so much at once. The rest waits here, and holds no connection. */
export class Turns {
  private readonly queues = new Map<string, { readonly limit: LimitFunction; users: number }>();

  constructor(
    private readonly atOnce: number,
    private readonly maxWaitMs: number,
  ) {}

  async take<T>(caller: string, work: () => T | Promise<T>): Promise<T> {
    const queue = this.queues.get(caller) ?? { limit: pLimit(this.atOnce), users: 0 };
    this.queues.set(caller, queue);
    const startByMs = performance.now() + this.maxWaitMs;
    queue.users++;
    try {
      return await queue.limit(() => {
        if (performance.now() > startByMs) throw refusal("unavailable");
        return work();
      });
    } finally {
      if (--queue.users === 0) this.queues.delete(caller);
    }
  }
}

/** Two at a time for each member. Their writes queue on their row in any case. */
export const memberTurns = (): Turns => new Turns(2, 6_000);
