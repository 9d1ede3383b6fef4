import pLimit, { type LimitFunction } from "p-limit";
import { refusal } from "../../protocol/errors";

/** Lets each caller do only so much at once. The rest waits here, and holds no connection. */
export class Turns {
  private readonly queues = new Map<string, { readonly limit: LimitFunction; users: number }>();

  constructor(
    private readonly atOnce: number,
    private readonly maxWaitMs: number,
  ) {}

  /** Work whose turn has not come in time is refused then, and never done. */
  take<T>(caller: string, work: () => T | Promise<T>): Promise<T> {
    const queue = this.queues.get(caller) ?? { limit: pLimit(this.atOnce), users: 0 };
    this.queues.set(caller, queue);
    const mustWait = queue.users++ >= this.atOnce;

    return new Promise((resolve, reject) => {
      let isRefused = false;
      function refuse(): void {
        isRefused = true;
        reject(refusal("unavailable"));
      }
      const timer = mustWait ? setTimeout(refuse, this.maxWaitMs) : undefined;
      void queue
        .limit(async () => {
          clearTimeout(timer);
          if (!isRefused) resolve(await work());
        })
        .catch(reject)
        .finally(() => {
          if (--queue.users === 0) this.queues.delete(caller);
        });
    });
  }
}

/** Two at a time for each member. Their writes queue on their row in any case. */
export const memberTurns = (): Turns => new Turns(2, 6_000);
