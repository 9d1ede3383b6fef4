import type { Job } from "../../jobs/jobs";
import { isAnswered } from "../../providers/polling";
import type { Services } from "../../services";

/** Longer than a job may run. It is also how soon one that failed is tried again. */
const LEASE_MS = 5 * 60_000;

export interface Progress {
  /** How far a job that works through time has got. At first, the moment of its first run. */
  readonly doneUntil: Date;
  readonly advance: (until: Date) => Promise<unknown>;
}

/** Runs `work` this often in business time, on whichever node finds it due, restarts or not. */
export function onOneNode(
  key: { readonly provider: string; readonly name: string },
  everyMs: number,
  work: (services: Services, progress: Progress) => Promise<unknown>,
): Job {
  return async (services) => {
    const { db, clock } = services;
    const now = clock.now();
    const after = (ms: number) => ({ due_at: new Date(now.getTime() + ms) });
    const claimed = await db
      .insertInto("provider_jobs")
      .values({ ...key, ...after(LEASE_MS), done_until: now })
      .onConflict((conflict) =>
        conflict
          .columns(["provider", "name"])
          .doUpdateSet(after(LEASE_MS))
          .where("provider_jobs.due_at", "<=", now),
      )
      .returning("done_until")
      .executeTakeFirst();
    if (!claimed) return;

    const own = db.updateTable("provider_jobs").where((where) => where.and(key));
    const advance = (done_until: Date) => own.set({ done_until }).execute();
    const isDone = await isAnswered(work(services, { doneUntil: claimed.done_until, advance }));
    await own.set(after(isDone ? everyMs : Math.min(everyMs, LEASE_MS))).execute();
  };
}
