import { sql } from "kysely";
import { staleHint } from "../cluster/stale-hint";
import type { Clock, Services } from "../services";

const MAX_PROBLEM_LENGTH = 200;

interface News {
  worked_at?: Date;
  failed_at?: Date;
  problem?: string;
  is_failing: boolean;
}

/** How each activity of one provider last went. It is gathered in memory, so a bet waits for no write. */
export class Health {
  private readonly news = new Map<string, News>();
  private readonly failing = new Set<string>();

  constructor(
    private readonly provider: string,
    private readonly clock: Clock,
  ) {}

  note(activity: string, problem?: string): void {
    const now = this.clock.now();
    const outcome =
      problem === undefined
        ? { worked_at: now, is_failing: false }
        : { failed_at: now, is_failing: true, problem: storable(problem, MAX_PROBLEM_LENGTH) };
    this.news.set(activity, { ...this.news.get(activity), ...outcome });
  }

  /** Adds this node's news to what all nodes share. */
  async save({ db, wakeups }: Services): Promise<void> {
    for (const [activity, news] of [...this.news]) {
      await db
        .insertInto("provider_health")
        .values({ provider: this.provider, activity, ...news })
        .onConflict((conflict) =>
          conflict.columns(["provider", "activity"]).doUpdateSet({
            worked_at: sql`greatest(provider_health.worked_at, excluded.worked_at)`,
            failed_at: sql`greatest(provider_health.failed_at, excluded.failed_at)`,
            problem: sql`coalesce(excluded.problem, provider_health.problem)`,
            is_failing: news.is_failing,
          }),
        )
        .execute();
      if (this.news.get(activity) === news) this.news.delete(activity);
      if (news.is_failing === this.failing.has(activity)) continue;
      this.failing[news.is_failing ? "add" : "delete"](activity);
      wakeups.send(new Set([staleHint("queues")]));
    }
  }
}

/** An outsider's text, cut to a length and to what PostgreSQL can store. */
export function storable(text: string, maxLength: number): string {
  return text.slice(0, maxLength).replace(/[\p{Control}\p{Surrogate}]/gu, " ");
}
